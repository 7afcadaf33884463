#pragma once

#include <vector>

namespace livingboard::platform {

/// The signals by which a person or the system asks the process to stop.
std::vector<int> stop_signals();

/// Makes the closing of the process's window one of those signals. Call it once they are handled.
void signal_when_window_closes();

/// Makes a failed write, to a pipe or past a limit on a file's size, an error and not the end.
void ignore_write_signals();

}  // namespace livingboard::platform
