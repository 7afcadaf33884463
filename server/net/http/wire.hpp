#pragma once

// Between Beast's messages and the plain values of http.hpp.

#include <cstdint>
#include <string>

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/string_body.hpp>

#include "net/http/http.hpp"

namespace livingboard {

/// Takes memory as it arrives, where Beast's own would take all that the header announces.
struct GrowingBody : boost::beast::http::string_body {
  // NOLINTNEXTLINE(readability-identifier-naming): Beast chose the name.
  struct reader : boost::beast::http::string_body::reader {
    template <class Header>
    reader(Header& header, std::string& body)
        : boost::beast::http::string_body::reader(header, body) {}

    static void init(const boost::optional<std::uint64_t>& /*size*/,
                     boost::system::error_code& error) {
      error = {};
    }
  };
};

using WireRequest = boost::beast::http::request<GrowingBody>;
using WireResponse = boost::beast::http::response<boost::beast::http::span_body<const char>>;

/// The result points into `wire`.
HttpRequest from_wire(const WireRequest& wire);
std::string forwarded_for(const WireRequest& wire);

/// The result points into `response`.
WireResponse to_wire(const HttpResponse& response, bool with_body);

}  // namespace livingboard
