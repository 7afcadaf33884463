#include "net/http/site.hpp"

#include <memory>
#include <utility>

#include <spdlog/spdlog.h>

#include "common/json_writer.hpp"
#include "net/address/interfaces.hpp"
#include "net/address/origin.hpp"
#include "platform/desktop.hpp"

namespace livingboard {
namespace {

/// Short enough that a host who has just joined the Wi-Fi sees its address.
constexpr Duration addresses_last = std::chrono::seconds{1};
constexpr Duration origin_warning_time = std::chrono::minutes{1};
/// Game files that have arrived, and wait to be read, share room for this many of the longest.
constexpr std::size_t files_at_once = 4;

Hub::Reply<std::string> reply_with_json(Respond respond) {
  return [respond = std::move(respond)](Result<std::string> json) {
    respond(json ? json_response(HttpStatus::ok, std::move(*json)) : refusal(json.error()));
  };
}

Hub::Reply<NewRoom> reply_with_room(Respond respond) {
  return [respond = std::move(respond)](const Result<NewRoom>& room) {
    respond(room ? json_response(HttpStatus::created, to_json(*room)) : refusal(room.error()));
  };
}

}  // namespace

Site::Site(Services& services, Pages pages)
    : services_(services), pages_(std::move(pages)), polling_(services) {}

std::optional<std::string> Site::socket_room(const HttpRequest& request) {
  if (!request.wants_socket) {
    return std::nullopt;
  }
  Route route = parse_route(request.target);
  if (route.kind != RouteKind::socket || objection(route, request)) {
    return std::nullopt;
  }
  return std::move(route.code);
}

void Site::answer(const HttpRequest& request, const Caller& caller, Respond respond) {
  const Route route = parse_route(request.target);
  if (auto refused = objection(route, request)) {
    return respond(std::move(*refused));
  }
  Hub& hub = services_.hub;
  switch (route.kind) {
    case RouteKind::page:
    case RouteKind::asset:
      return respond(file(route.file, request));
    case RouteKind::one_page:
      return respond(pages_.one_page().value_or(refusal({ErrorCode::not_found})));
    case RouteKind::untidy_page:
      return respond({.status = HttpStatus::found,
                      .content_type = "text/plain",
                      .headers = {{"Location", route.location}}});
    case RouteKind::unknown_page:
      return respond(unknown_page(request));
    case RouteKind::health:
      // Never an error: a supervisor would restart the server, and lose what it could not save.
      return respond({.content_type = "text/plain; charset=utf-8",
                      .lasting_body = hub.counts().saving ? "ok\n" : "not saving\n"});
    case RouteKind::metrics:
      return respond({.content_type = "text/plain; version=0.0.4; charset=utf-8",
                      .body = metrics_text(hub.counts(), hub.budget(), services_.counts)});
    case RouteKind::server_info:
      return respond(server_info());
    case RouteKind::new_room:
      return hub.create_room(request.body, caller, reply_with_room(std::move(respond)));
    case RouteKind::saved_room:
      return open_saved_room(request.body, caller, reply_with_room(std::move(respond)));
    case RouteKind::room_view:
      return hub.read_view(route.code, caller, reply_with_json(std::move(respond)));
    case RouteKind::replay:
      return hub.read_replay(route.code, route.game, caller, reply_with_json(std::move(respond)));
    case RouteKind::game_file:
      return open_game_file(request.body, route.game, reply_with_json(std::move(respond)));
    case RouteKind::socket:
      return respond(refusal({ErrorCode::bad_message, "upgrade"}, HttpStatus::upgrade_required));
    case RouteKind::poll_open:
      return respond(polling_.open(route.code, caller));
    case RouteKind::poll_send:
      return respond(polling_.send(route.code, request));
    case RouteKind::poll_receive:
      return polling_.receive(route.code, request, std::move(respond));
    case RouteKind::unknown_api:
      return respond(refusal({ErrorCode::not_found}));
  }
}

const std::vector<std::string>& Site::addresses() {
  if (const Instant now = steady_now(); now >= addresses_stale_at_) {
    addresses_ = reachable_origins(platform::read_interfaces(), services_.options);
    addresses_stale_at_ = now + addresses_last;
  }
  return addresses_;
}

std::optional<HttpResponse> Site::objection(const Route& route, const HttpRequest& request) {
  // Only browsers send an Origin, and only they can be made to act for another site.
  if (request.origin &&
      !is_own_origin(*request.origin, request.host, services_.options.public_url)) {
    warn_of_origin();
    return refusal({ErrorCode::bad_origin});
  }
  const bool exists = route.kind != RouteKind::unknown_api && route.kind != RouteKind::unknown_page;
  if (exists && request.method != route.method) {
    auto response = refusal({ErrorCode::bad_message, "method"}, HttpStatus::method_not_allowed);
    response.headers.emplace_back("Allow", route.method == Method::post ? "POST" : "GET, HEAD");
    return response;
  }
  return std::nullopt;
}

void Site::warn_of_origin() {
  if (const Instant now = steady_now(); now >= next_origin_warning_) {
    spdlog::warn(
        "Refused a page whose address is not this server's Host. Behind a proxy, give that address "
        "with --public-url, or pass Host on with its port (nginx: proxy_set_header Host "
        "$http_host).");
    next_origin_warning_ = now + origin_warning_time;
  }
}

void Site::open_game_file(std::string_view bytes, int game, Hub::Reply<std::string> reply) {
  const std::size_t size = bytes.size();
  if (unread_file_bytes_ + size > files_at_once * services_.options.limits.replay_bytes) {
    return reply(Error{ErrorCode::server_full, "files"});
  }
  // This answer stays if reading fails.
  const auto json = std::make_shared<Result<std::string>>(Error{ErrorCode::not_now, "files"});
  const GameFiles& files = services_.game_files;
  files.worker.run([=, open = files.open, file = std::string{bytes}] { *json = open(file, game); },
                   [this, size, json, reply = std::move(reply)] {
                     unread_file_bytes_ -= size;
                     reply(std::move(*json));
                   });
  unread_file_bytes_ += size;
}

void Site::open_saved_room(std::string_view body, const Caller& caller, Hub::Reply<NewRoom> reply) {
  // Each takes a large part of the room for unsaved records, so they come one at a time.
  if (!opening_room_.expired()) {
    return reply(Error{ErrorCode::server_full, "files"});
  }
  const auto turn = std::make_shared<Hub::Reply<NewRoom>>(std::move(reply));
  opening_room_ = turn;
  services_.hub.open_saved_room(body, caller, [this, turn](Result<NewRoom> room) {
    opening_room_.reset();
    (*turn)(std::move(room));
  });
}

HttpResponse Site::file(const std::string& name, const HttpRequest& request) const {
  auto response = pages_.serve(name, request);
  if (!response) {
    return refusal({ErrorCode::not_found});
  }
  if (name.ends_with(".html")) {
    response->headers.emplace_back(
        "Content-Security-Policy",
        content_security_policy(request.host, services_.options.public_url));
  }
  return std::move(*response);
}

/// Most likely a mistyped code, so the answer is the page on which to type it again.
HttpResponse Site::unknown_page(HttpRequest request) const {
  request.if_none_match = {};
  HttpResponse response = file("home.html", request);
  response.status = HttpStatus::not_found;
  return response;
}

HttpResponse Site::server_info() {
  JsonWriter json;
  json.begin_object().field("version", LIVINGBOARD_VERSION);
  json.field("addresses", addresses());
  // With a public URL, a proxy on this machine may bring everyone.
  if (!services_.is_reached && services_.options.public_url.empty()) {
    json.field("unreached_on", platform::system_name());
  }
  json.field("max_replay_bytes", services_.options.limits.replay_bytes);
  json.field("max_saved_room_bytes", services_.options.limits.saved_room_bytes);
  json.field_if_set("has_one_page", pages_.one_page().has_value());
  services_.hub.describe(json);
  return json_response(HttpStatus::ok, json.end_object().take());
}

}  // namespace livingboard
