#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "common/result.hpp"
#include "ports/store.hpp"
#include "ports/worker.hpp"

namespace livingboard {

/// The date and time, which decide how long a room has gone unused.
using Calendar = std::function<std::chrono::sys_seconds()>;

std::chrono::sys_seconds system_calendar();

/// Opens or creates the database in `folder`. Commits run in `disk`, which must be stopped before
/// the store is destroyed. A failure is a sentence for the operator, and leaves the file as it was.
Result<std::unique_ptr<Store>, std::string> open_sqlite_store(const std::filesystem::path& folder,
                                                              Worker& disk,
                                                              Calendar calendar = system_calendar);

}  // namespace livingboard
