#include "platform/open_files.hpp"

namespace livingboard::platform {

// Windows sets no limit on a process's sockets.
void raise_open_file_limit() {}

}  // namespace livingboard::platform
