#pragma once

namespace livingboard::platform {

/// Makes the calling thread give way to the others, where the system can do that for one thread.
void lower_thread_priority();

}  // namespace livingboard::platform
