#include "games/enchanted/inquiry.hpp"

#include <algorithm>

namespace livingboard::enchanted {

bool Inquiry::agrees_with(std::span<const Square> taps) const {
  const auto [own, other] = std::ranges::mismatch(after, taps);
  return own == after.end() || other == taps.end();
}

bool Inquiry::follows(std::span<const Square> taps, bool is_first_way) {
  if (!agrees_with(taps)) {
    return false;
  }
  const bool is_followed = is_first_way || sequences_left > 0 || taps.size() <= after.size() + 1;
  is_partial = is_partial || !is_followed;
  return is_followed;
}

}  // namespace livingboard::enchanted
