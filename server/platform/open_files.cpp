#include "platform/open_files.hpp"

#include <sys/resource.h>

namespace livingboard::platform {

void raise_open_file_limit() {
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
}

}  // namespace livingboard::platform
