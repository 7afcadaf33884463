#include "net/http/route.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "common/parsing.hpp"
#include "protocol/room_code.hpp"

namespace livingboard {
namespace {

/// In `path`, TYPED is any text, CODE a well-formed code, N a number and FILE a file's name.
struct Pattern {
  std::string_view path;
  RouteKind kind;
  Method method = Method::get;
  std::string_view page;
};

constexpr Pattern page(std::string_view path, std::string_view file) {
  return {.path = path, .kind = RouteKind::page, .page = file};
}

constexpr std::array patterns{
    Pattern{"/api/rooms/TYPED/poll/send", RouteKind::poll_send, Method::post},
    Pattern{"/api/rooms/TYPED/poll/receive", RouteKind::poll_receive, Method::post},
    Pattern{"/api/rooms/TYPED/poll", RouteKind::poll_open, Method::post},
    Pattern{"/api/rooms/TYPED/socket", RouteKind::socket},
    Pattern{"/api/rooms/TYPED/games/N", RouteKind::replay},
    Pattern{"/api/rooms/TYPED", RouteKind::room_view},
    Pattern{"/api/rooms", RouteKind::new_room, Method::post},
    Pattern{"/api/game-file/N", RouteKind::game_file, Method::post},
    Pattern{"/api/game-file", RouteKind::game_file, Method::post},
    Pattern{"/api/server", RouteKind::server_info},
    Pattern{"/healthz", RouteKind::health},
    Pattern{"/metrics", RouteKind::metrics},
    Pattern{"/assets/FILE", RouteKind::asset},
    page("/", "home.html"),
    page("/print", "print.html"),
    page("/replay", "replay.html"),
    page("/CODE", "phone.html"),
    page("/CODE/watch", "watch.html"),
    page("/CODE/referee", "referee.html"),
    page("/CODE/replay/N", "replay.html"),
};

/// A malformed escape stays as it is, and so matches nothing.
std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    const bool may_be_escape = text.front() == '%' && text.size() >= 3;
    const auto byte = may_be_escape ? parse_count(text.substr(1, 2), 16) : std::nullopt;
    decoded += byte ? static_cast<char>(*byte) : text.front();
    text.remove_prefix(byte ? 3 : 1);
  }
  return decoded;
}

/// Whether `segment` fits one word of a pattern. What a placeholder stands for goes into `route`.
bool take(std::string_view word, std::string_view segment, Route& route) {
  if (word == "TYPED") {
    route.code = percent_decoded(segment);
    return true;
  }
  if (word == "CODE") {
    return RoomCode::parse(percent_decoded(segment)).has_value();
  }
  if (word == "N") {
    route.game = parse_count(segment).value_or(0);
    return route.game > 0;
  }
  if (word == "FILE") {
    route.file = "assets/" + std::string{segment};
    return true;
  }
  return word == segment;
}

}  // namespace

Route parse_route(std::string_view target) {
  const auto segments = split(target.substr(0, target.find('?')), '/');
  for (const Pattern& pattern : patterns) {
    Route route{.kind = pattern.kind, .method = pattern.method, .file = std::string{pattern.page}};
    const auto fits = [&](auto word, auto segment) { return take(word, segment, route); };
    if (std::ranges::equal(split(pattern.path, '/'), segments, fits)) {
      return route;
    }
  }
  const bool is_api = !segments.empty() && segments.front() == "api";
  return {.kind = is_api ? RouteKind::unknown_api : RouteKind::unknown_page};
}

}  // namespace livingboard
