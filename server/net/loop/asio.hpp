#pragma once

// Asio as this module uses it. The concrete executor spares every operation a type-erased one.

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

namespace livingboard {

namespace asio = boost::asio;

using Executor = asio::io_context::executor_type;
using TcpSocket = asio::basic_stream_socket<asio::ip::tcp, Executor>;
using IoError = boost::system::error_code;

/// Aborts the socket's operations. Harmless if it is closed already.
inline void close_quietly(TcpSocket& socket) {
  IoError ignored;
  socket.close(ignored);
}

}  // namespace livingboard
