#pragma once

#include "games/rules.hpp"

namespace livingboard {

/// Every game that the program plays, the main one first.
Catalogue all_games();

}  // namespace livingboard
