#pragma once

#include <cstdint>

namespace livingboard::platform {

/// Call it before the socket is bound. Then no other process shares or inherits its port, and a
/// restarted server can have that port again at once.
void prepare_to_listen(std::uintptr_t socket);

}  // namespace livingboard::platform
