#pragma once

// Names that the server hands out. Each is one that nobody in the roster has, and reads about the
// same in every language of the pages.

#include <string>
#include <string_view>

#include "common/random.hpp"

namespace livingboard {

class Roster;

/// Such as "Bot 1", "Bot 2" and so on.
std::string numbered_name(const Roster& roster, std::string_view title);

/// An animal, with a number once the animals run out.
std::string generated_name(const Roster& roster, Random& random);

}  // namespace livingboard
