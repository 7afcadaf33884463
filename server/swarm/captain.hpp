#pragma once

#include <string>

#include "common/random.hpp"
#include "swarm/view.hpp"

namespace livingboard::swarm {

/// The command that `phase` calls for from the captain on `own`, or nothing. Its choices follow
/// from `dice`.
std::string captains_reply(const View& view, const Phase& phase, const OwnSeat& own, Random dice);

}  // namespace livingboard::swarm
