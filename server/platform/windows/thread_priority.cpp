#include "platform/thread_priority.hpp"

#include <windows.h>

namespace livingboard::platform {

void lower_thread_priority() {
  SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}

}  // namespace livingboard::platform
