#include "net/http/http.hpp"

#include "protocol/replies.hpp"

namespace livingboard {
namespace {

HttpStatus status_of(ErrorCode code) {
  switch (code) {
    case ErrorCode::unknown_room:
    case ErrorCode::not_found:
      return HttpStatus::not_found;
    case ErrorCode::bad_origin:
    case ErrorCode::wrong_host_key:
      return HttpStatus::forbidden;
    case ErrorCode::session_gone:
      return HttpStatus::gone;
    case ErrorCode::too_large:
      return HttpStatus::content_too_large;
    case ErrorCode::too_many_attempts:
    case ErrorCode::too_many_rooms:
      return HttpStatus::too_many_requests;
    case ErrorCode::unreadable_room:
      return HttpStatus::server_error;
    case ErrorCode::server_full:
    case ErrorCode::not_now:
      return HttpStatus::unavailable;
    default:
      return HttpStatus::bad_request;
  }
}

}  // namespace

HttpResponse json_response(HttpStatus status, std::string json) {
  return {.status = status, .content_type = "application/json", .body = std::move(json)};
}

HttpResponse refusal(const Error& error) {
  return refusal(error, status_of(error.code));
}

HttpResponse refusal(const Error& error, HttpStatus status) {
  return json_response(status, to_json(Refusal{.error = error}));
}

}  // namespace livingboard
