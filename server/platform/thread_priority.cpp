#include "platform/thread_priority.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace livingboard::platform {

void lower_thread_priority() {
#ifdef __linux__
  setpriority(PRIO_PROCESS, gettid(), 19);
#endif
}

}  // namespace livingboard::platform
