#include "platform/open_files.hpp"

#include <algorithm>
#include <climits>

#include <sys/resource.h>

namespace livingboard::platform {

void raise_open_file_limit() {
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
#ifdef __APPLE__
    // Its hard limit may be infinite, which it refuses as a soft one.
    files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, OPEN_MAX));
#else
    files.rlim_cur = files.rlim_max;
#endif
    setrlimit(RLIMIT_NOFILE, &files);
  }
}

}  // namespace livingboard::platform
