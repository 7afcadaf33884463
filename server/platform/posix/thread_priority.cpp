#include "platform/thread_priority.hpp"

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

namespace livingboard::platform {

void lower_thread_priority() {
#ifdef __linux__
  setpriority(PRIO_PROCESS, gettid(), 19);
#elif defined(__APPLE__)
  pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 0);
#endif
}

}  // namespace livingboard::platform
