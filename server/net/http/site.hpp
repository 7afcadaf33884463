#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/http/http.hpp"
#include "net/http/pages.hpp"
#include "net/http/polling.hpp"
#include "net/http/route.hpp"
#include "net/services.hpp"

namespace livingboard {

/// Gives every HTTP request its answer.
class Site {
 public:
  Site(Services& services, Pages pages);

  /// The room's code as typed, if the request may become a WebSocket. Otherwise `answer` takes it.
  std::optional<std::string> socket_room(const HttpRequest& request);
  void answer(const HttpRequest& request, const Caller& caller, Respond respond);

  /// The origins at which phones may reach the server, best first.
  const std::vector<std::string>& addresses();

 private:
  std::optional<HttpResponse> objection(const Route& route, const HttpRequest& request);
  void warn_of_origin();
  void open_game_file(std::string_view bytes, int game, Hub::Reply<std::string> reply);
  void open_saved_room(std::string_view body, const Caller& caller, Hub::Reply<NewRoom> reply);
  HttpResponse file(const std::string& name, const HttpRequest& request) const;
  HttpResponse unknown_page(HttpRequest request) const;
  HttpResponse server_info();

  Services& services_;
  Pages pages_;
  Polling polling_;
  std::vector<std::string> addresses_;
  Instant addresses_stale_at_;
  Instant next_origin_warning_;
  std::size_t unread_file_bytes_ = 0;
  /// Lives while the hub holds a saved room's reply, however that ends.
  std::weak_ptr<void> opening_room_;
};

}  // namespace livingboard
