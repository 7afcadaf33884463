#include "platform/listening_socket.hpp"

#include <winsock2.h>

namespace livingboard::platform {

void prepare_to_listen(std::uintptr_t socket) {
  // Here SO_REUSEADDR would let a second server take a port that is in use.
  const BOOL on = TRUE;
  setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&on),
             sizeof(on));
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a socket is a handle.
  SetHandleInformation(reinterpret_cast<HANDLE>(socket), HANDLE_FLAG_INHERIT, 0);
}

}  // namespace livingboard::platform
