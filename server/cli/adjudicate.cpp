#include "cli/adjudicate.hpp"

#include <istream>
#include <ostream>
#include <string>

#include "cli/exit_status.hpp"
#include "common/json_reader.hpp"
#include "common/json_writer.hpp"
#include "games/all_games.hpp"

namespace livingboard {
namespace {

Objection objection_to(const Error& unreadable) {
  if (unreadable.code == ErrorCode::too_large) {
    return {"the request is nested too deeply"};
  }
  if (unreadable.detail == "json") {
    return {"the line is not one JSON object in UTF-8"};
  }
  return {unreadable.detail + ": missing, of the wrong type or out of range"};
}

Ruling rule_on(std::string_view line, const Catalogue& games) {
  const auto ruling = read_json(line, [&](JsonValue request) -> Ruling {
    const auto rules = find_rules(games, request["game"].as<std::string>());
    if (!rules) {
      return Objection{"game: there is no such game"};
    }
    return (*rules)->adjudicate(request);
  });
  return ruling ? *ruling : objection_to(ruling.error());
}

}  // namespace

int run_adjudicate(std::istream& in, std::ostream& out) {
  const Catalogue games = all_games();
  for (std::string line; std::getline(in, line);) {
    if (line.find_first_not_of(" \t\r") == std::string::npos) {
      continue;
    }
    if (const Ruling ruling = rule_on(line, games)) {
      out << *ruling;
    } else {
      out << JsonWriter{}.begin_object().field("error", ruling.error().cause).end_object().take();
    }
    // Whoever asks through a pipe waits for each answer.
    out << '\n' << std::flush;
  }
  return exit_success;
}

}  // namespace livingboard
