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

constexpr std::string_view cookies_page = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Living Board</title>
<style>
  body { max-width: 32rem; margin: 2rem auto; padding: 0 1rem; font: 1.1rem/1.5 sans-serif; }
  html { background: #fff8e7; color: #222; }
  h1 { margin: 2.5rem 0 0; font-size: 1.5rem; line-height: 1.2; }
</style>
<h1>Too many cookies</h1>
<p>Your browser sends more cookies to this address than the game can take. Other sites left them:
Living Board uses none. Open the link in a private window, or delete the cookies of this address.</p>
<div lang="es">
<h1>Demasiadas cookies</h1>
<p>Tu navegador envía a esta dirección más cookies de las que admite el juego. Son de otros sitios:
Living Board no usa ninguna. Abre el enlace en una ventana privada, o borra las cookies de esta
dirección.</p>
</div>
</html>
)";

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

HttpResponse too_many_cookies() {
  return {.status = HttpStatus::headers_too_large,
          .content_type = "text/html; charset=utf-8",
          .lasting_body = cookies_page,
          .headers = {{"Content-Security-Policy",
                       "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"}}};
}

}  // namespace livingboard
