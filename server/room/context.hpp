#pragma once

#include <string>
#include <vector>

#include "common/secret.hpp"
#include "room/limits.hpp"
#include "room/state/settings.hpp"

namespace livingboard {

/// What all rooms of a hub share.
struct RoomContext {
  Catalogue games;
  Limits limits;
  Entropy entropy;
  /// The letters with which the codes of new rooms begin.
  std::string shard;
  std::vector<OptionSpec> times = time_specs(games);

  /// Random, so that not even a crash that loses unsaved steps can bring an id back.
  template <class Id>
  Id new_id() const {
    constexpr std::uint64_t exact_in_javascript = 1ULL << 48U;
    return Id{(entropy() % exact_in_javascript) + 1};
  }
};

}  // namespace livingboard
