#pragma once

#include <list>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

#include "net/http/http.hpp"
#include "net/services.hpp"

namespace livingboard {

/// The protocol over HTTP long polling, for browsers whose WebSockets fail. To the hub, a session
/// is one more peer. When all sessions are taken, one that holds no key or seat makes way.
class Polling {
 public:
  explicit Polling(Services& services) : services_(services) {}

  HttpResponse open(std::string_view code, const Caller& caller);
  HttpResponse send(std::string_view code, const HttpRequest& request);
  void receive(std::string_view code, const HttpRequest& request, Respond respond);

 private:
  class Session;
  /// Oldest first.
  using Queue = std::list<Session*>;

  /// Null unless the request names a session of that room.
  Session* find(std::string_view code, const HttpRequest& request) const;

  Services& services_;
  /// By the digest of their secret, so that a look-up's time tells nothing about it.
  std::unordered_map<std::string, std::shared_ptr<Session>> sessions_;
  /// Those that no room has let in, and those in a room that hold no key or seat.
  Queue strangers_;
  Queue onlookers_;
};

}  // namespace livingboard
