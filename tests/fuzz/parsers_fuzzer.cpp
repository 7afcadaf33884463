// Feeds the same text to every parser of outside input.

#include <cstdint>
#include <cstdlib>
#include <sstream>
#include <string>
#include <tuple>

#include "cli/adjudicate.hpp"
#include "cli/duration_text.hpp"
#include "common/json_writer.hpp"
#include "common/text.hpp"
#include "net/address/caller.hpp"
#include "net/address/origin.hpp"
#include "net/http/route.hpp"
#include "pdn/game_file.hpp"
#include "protocol/commands.hpp"
#include "protocol/room_code.hpp"

namespace livingboard {
namespace {

void expect(bool holds) {
  if (!holds) {
    std::abort();
  }
}

bool is_json(std::string_view text) {
  return static_cast<bool>(visit_json(text, [](JsonValue /*unused*/) {}));
}

void fuzz_messages(const std::string& text) {
  std::ignore = parse_request(text, default_json_depth);
  if (const auto name = clean_name(text, 20)) {
    expect(is_json(to_json(*name)) && !fold_name(*name).empty());
  }
  std::istringstream in{text};
  std::stringstream out;
  run_adjudicate(in, out);
  for (std::string line; std::getline(out, line);) {
    expect(is_json(line));
  }
}

void fuzz_http(const std::string& text) {
  if (const auto code = RoomCode::parse(parse_route(text).code)) {
    expect(RoomCode::parse(code->text()) == code);
  }
  if (const auto origin = origin_of(text)) {
    expect(origin_of(*origin) == origin);
  }
  std::ignore = is_own_origin(text, text.substr(text.size() / 2), "");
  expect(content_security_policy(text, "").find_first_of("\r\n") == std::string::npos);

  const std::array proxies{IpRange::parse("192.0.2.0/24").value()};
  std::ignore = identify_caller(parse_ip("192.0.2.1").value(), text, proxies);
  if (const auto address = parse_ip(text)) {
    expect(parse_ip(address->to_string()) == address);
  }
}

void fuzz_game_files(const std::string& text) {
  for (const int game : {0, 1}) {
    const auto json = pdn::open_game_file(text, game);
    expect(!json || is_json(*json));
  }
  if (const auto position = classic::parse_fen(text)) {
    expect(classic::parse_fen(classic::to_fen(*position))->board == position->board);
  }
}

void fuzz_options(const std::string& text) {
  std::ignore = IpRange::parse(text);
  if (const auto time = parse_duration(text)) {
    expect(parse_duration(duration_text(*time)) == time);
  }
}

}  // namespace
}  // namespace livingboard

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text{data, data + size};
  livingboard::fuzz_messages(text);
  livingboard::fuzz_http(text);
  livingboard::fuzz_game_files(text);
  livingboard::fuzz_options(text);
  return 0;
}
