#pragma once

#include <exception>

namespace livingboard {

/// Logs the exception's type alone, since its text might quote what a user sent.
void log_fault(const std::exception& fault);

/// Does `work`, and says whether it ended normally. An exception is a bug or a want of memory,
/// which should cost that work and not every game on the server.
template <class Work>
bool contain_faults(const Work& work) {
  try {
    work();
    return true;
  } catch (const std::exception& fault) {
    log_fault(fault);
    return false;
  }
}

}  // namespace livingboard
