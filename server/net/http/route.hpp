#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "net/http/http.hpp"

namespace livingboard {

enum class RouteKind : std::uint8_t {
  page,
  asset,
  one_page,
  untidy_page,
  unknown_page,
  health,
  metrics,
  server_info,
  new_room,
  saved_room,
  room_view,
  replay,
  game_file,
  socket,
  poll_open,
  poll_send,
  poll_receive,
  unknown_api,
};

/// What a request's path asks for. docs/protocol.md lists the routes.
struct Route {
  RouteKind kind = RouteKind::unknown_page;
  /// The one method that it takes.
  Method method = Method::get;
  /// For a page or an asset: its name among the pages' files.
  std::string file;
  /// Under /api/rooms it may be anything that was typed.
  std::string code;
  int game = 0;
  /// For an untidy page: the same page as its links are written, with the query.
  std::string location;
};

/// Passes over the query and stray slashes. It looks at no room, so it gives away none.
Route parse_route(std::string_view target);

}  // namespace livingboard
