#include "net/http/route.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include <boost/url/pct_string_view.hpp>

#include "common/parsing.hpp"
#include "common/text.hpp"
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
    Pattern{"/api/saved-room", RouteKind::saved_room, Method::post},
    Pattern{"/api/game-file/N", RouteKind::game_file, Method::post},
    Pattern{"/api/game-file", RouteKind::game_file, Method::post},
    Pattern{"/api/server", RouteKind::server_info},
    Pattern{"/healthz", RouteKind::health},
    Pattern{"/metrics", RouteKind::metrics},
    Pattern{"/assets/FILE", RouteKind::asset},
    Pattern{"/livingboard.html", RouteKind::one_page},
    page("/", "home.html"),
    page("/print", "print.html"),
    page("/replay", "replay.html"),
    page("/CODE", "phone.html"),
    page("/CODE/play", "play.html"),
    page("/CODE/watch", "watch.html"),
    page("/CODE/referee", "referee.html"),
    page("/CODE/replay/N", "replay.html"),
};

/// What a chat may take for the end of a link, though it belongs to the sentence.
constexpr auto closing_marks =
    name_list(".", ",", ";", ":", "!", "?", ")", "]", "}", ">", "'", "\"", "*", "_", "~", " ", "/",
              "’", "”", "»", "。", "、", "」");

/// With a malformed escape it stays as it is, and so matches nothing. Browsers leave some marks
/// bare that a strict parser of whole URLs would refuse.
std::string decoded(std::string_view text) {
  const auto escaped = boost::urls::make_pct_string_view(text);
  return escaped ? escaped->decode() : std::string{text};
}

/// Whether `segment` fits one word of a pattern. What a placeholder stands for goes into `route`.
bool take(std::string_view word, std::string_view segment, Route& route) {
  if (word == "TYPED") {
    route.code = fold_name(decoded(segment));
    return true;
  }
  if (word == "CODE") {
    const auto code = RoomCode::parse(decoded(segment));
    route.code = code ? code->text() : "";
    return code.has_value();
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

std::optional<Route> match(std::string_view path) {
  const auto segments = split(path, '/');
  for (const Pattern& pattern : patterns) {
    Route route{.kind = pattern.kind, .method = pattern.method, .file = std::string{pattern.page}};
    const auto fits = [&](auto word, auto segment) { return take(word, segment, route); };
    if (std::ranges::equal(split(pattern.path, '/'), segments, fits)) {
      return route;
    }
  }
  return std::nullopt;
}

/// The page that a path means, if it was typed in another case or width, or took in punctuation.
std::optional<std::string> tidy_path(std::string_view path) {
  std::string tidy = fold_name(decoded(path));
  if (!tidy.starts_with('/')) {
    return std::nullopt;
  }
  const auto take_off = [&](std::string_view mark) {
    const bool is_there = tidy.ends_with(mark);
    tidy.resize(tidy.size() - (is_there ? mark.size() : 0));
    return is_there;
  };
  while (std::ranges::any_of(closing_marks, take_off)) {
  }
  const auto route = match(tidy);
  if (!route || route->kind != RouteKind::page) {
    return std::nullopt;
  }
  std::string written;
  for (const std::string_view segment : split(tidy, '/')) {
    const bool is_code = written.empty() && !route->code.empty();
    written.append("/").append(is_code ? route->code : segment);
  }
  return written.empty() ? "/" : written;
}

}  // namespace

Route parse_route(std::string_view target) {
  const std::string_view path = target.substr(0, target.find('?'));
  if (auto route = match(path)) {
    return std::move(*route);
  }
  if (const auto tidy = tidy_path(path)) {
    return {.kind = RouteKind::untidy_page,
            .location = *tidy + std::string{target.substr(path.size())}};
  }
  const auto segments = split(path, '/');
  const bool is_api = !segments.empty() && segments.front() == "api";
  return {.kind = is_api ? RouteKind::unknown_api : RouteKind::unknown_page};
}

}  // namespace livingboard
