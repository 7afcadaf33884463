#pragma once

#include <optional>

#include "hub/directory.hpp"
#include "hub/ledger.hpp"

namespace livingboard {

/// Deletes the rooms that have gone unused for too long. It looks through the store at the start
/// and then every hour, a page at a time. It also paces the erasing of any deleted room's steps.
class Expiry {
 public:
  Expiry(Store& store, Ledger& ledger, const Directory& directory, const Limits& limits)
      : store_(store), ledger_(ledger), directory_(directory), limits_(limits) {}

  Instant deadline() const;
  void tick(Instant now);

 private:
  void search(Instant now);

  Store& store_;
  Ledger& ledger_;
  const Directory& directory_;
  const Limits& limits_;

  Instant erase_at_;
  Instant search_at_;
  /// Where the search under way goes on.
  std::optional<RoomCode> next_;
  int deleted_ = 0;
};

}  // namespace livingboard
