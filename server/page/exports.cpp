// The core as WebAssembly shows it. web-client/src/one-page/worker/wasm.ts is the other side.

#include <cstddef>
#include <optional>

#include "page/core.hpp"

namespace {

std::optional<livingboard::page::Core> core;

}  // namespace

extern "C" {

void core_start(void (*emit)(const char* head, std::size_t head_size, const char* body,
                             std::size_t body_size)) {
  core.emplace([emit](std::string_view head, std::string_view body) {
    emit(head.data(), head.size(), body.data(), body.size());
  });
}

/// The body follows the head.
void core_receive(const char* bytes, std::size_t head_size, std::size_t body_size) {
  core->receive({bytes, head_size}, {bytes + head_size, body_size});
}
}
