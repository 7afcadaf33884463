#include "games/all_games.hpp"

#include "games/classic/rules.hpp"
#include "games/enchanted/rules.hpp"
#include "games/tag/rules.hpp"

namespace livingboard {

Catalogue all_games() {
  return {&tag::rules(), &enchanted::rules(), &classic::rules()};
}

}  // namespace livingboard
