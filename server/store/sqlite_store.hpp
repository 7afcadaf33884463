#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "common/result.hpp"
#include "ports/clock.hpp"
#include "ports/store.hpp"
#include "ports/worker.hpp"

namespace livingboard {

/// Opens or creates the database in `folder`. Commits run in `disk`, which must be stopped before
/// the store is destroyed. A failure is a sentence for the operator, and leaves the file as it was.
Result<std::unique_ptr<Store>, std::string> open_sqlite_store(const std::filesystem::path& folder,
                                                              Worker& disk, const Clock& clock);

}  // namespace livingboard
