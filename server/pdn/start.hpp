#pragma once

#include "pdn/review.hpp"

namespace livingboard::pdn {

/// The position in which a record begins, unless it is impossible or of another game.
Result<classic::Position, Problem> start_of(const Record& record);

}  // namespace livingboard::pdn
