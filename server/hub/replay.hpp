#pragma once

#include <string>
#include <vector>

#include "common/result.hpp"

namespace livingboard {

/// Puts a game's stored frames together as the protocol's Replay. It needs no rules, so a game
/// still opens after they were corrected. Fails with `not_found` or `unreadable_room`.
Result<std::string> replay_json(const std::vector<std::string>& frames);

}  // namespace livingboard
