#include "platform/listening_socket.hpp"

#include <fcntl.h>
#include <sys/socket.h>

namespace livingboard::platform {

void prepare_to_listen(std::uintptr_t socket) {
  const int on = 1;
  setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &on, sizeof(on));
  fcntl(static_cast<int>(socket), F_SETFD, FD_CLOEXEC);
}

}  // namespace livingboard::platform
