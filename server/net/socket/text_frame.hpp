#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "ports/peer.hpp"

namespace livingboard {

/// Appends a message to `frame` as RFC 6455 has it. Most of a round's work is sending, and Beast's
/// own asynchronous write costs far more than these few bytes of header.
inline void add_text_frame(const Message& message, std::string& frame) {
  const std::size_t size = message.size();
  const unsigned size_bytes = size > 0xffff ? 8 : 2;
  frame += '\x81';
  if (size < 126) {
    frame += static_cast<char>(size);
  } else {
    frame += size_bytes == 2 ? '\x7e' : '\x7f';
    for (unsigned left = size_bytes; left > 0; --left) {
      frame += static_cast<char>(std::uint64_t{size} >> (8 * (left - 1)));
    }
  }
  frame.append(message.shared ? std::string_view{*message.shared} : "").append(message.own);
}

}  // namespace livingboard
