#include "games/enchanted/offer.hpp"

#include <array>
#include <utility>

#include "common/json_writer.hpp"

namespace livingboard::enchanted {

Offer::Offer(Actions found, const Inquiry& inquiry)
    : actions_(std::move(found)),
      taps_made_(inquiry.after.size()),
      is_partial_(inquiry.is_partial) {
  thin_out();
}

Choices Offer::choices() const {
  Choices choices;
  choices.reserve(actions_.size());
  for (const Action& action : actions_) {
    choices.push_back(action.choice());
  }
  return choices;
}

void Offer::write(JsonWriter& json, Listing listing) const {
  const bool is_short =
      listing == Listing::shortest || (listing == Listing::by_taps && is_partial_);
  const std::vector<bool> is_essential = essentials();
  bool has_more = is_partial_;
  json.key("choices").begin_array();
  for (int id = 0; id < std::ssize(actions_); ++id) {
    if (is_short && !is_essential[id]) {
      has_more = true;
      continue;
    }
    actions_[id].describe(json.begin_object(), id);
    json.end_object();
  }
  json.end_array().field_if_set("more_choices", has_more);
}

std::vector<bool> Offer::essentials() const {
  std::array<bool, max_squares + 1> is_lit{};
  std::vector<bool> essentials;
  for (const Action& action : actions_) {
    const auto taps = action.ordered_taps();
    essentials.push_back(taps.size() <= taps_made_ ||
                         !std::exchange(is_lit[to_number(taps[taps_made_])], true));
  }
  return essentials;
}

/// Takes from all along the list, so that a client which cannot ask for more has some of each kind.
void Offer::thin_out() {
  std::size_t all_taps = 0;
  for (const Action& action : actions_) {
    all_taps += action.path().size();
  }
  if (all_taps <= max_taps) {
    return;
  }
  const std::vector<bool> is_essential = essentials();
  Actions kept;
  std::size_t seen_taps = 0;
  std::size_t kept_taps = 0;
  for (std::size_t index = 0; index < actions_.size(); ++index) {
    const std::size_t taps = actions_[index].path().size();
    seen_taps += taps;
    if (is_essential[index] || (kept_taps + taps) * all_taps <= seen_taps * max_taps) {
      kept.push_back(actions_[index]);
      kept_taps += taps;
    }
  }
  is_partial_ = is_partial_ || kept.size() < actions_.size();
  actions_ = std::move(kept);
}

}  // namespace livingboard::enchanted
