#include "bots/deep_search.hpp"

#include <algorithm>
#include <vector>

#include "bots/lookahead.hpp"

namespace livingboard {
namespace {

constexpr Lookahead::Budget turn_budget{.positions = 10'000, .taps = 40'000};
constexpr std::size_t max_rated = 500;
constexpr int ranking_depth = 1;
constexpr int last_depth = 20;

Side side_of(const Game& game, std::span<const Idea> ideas) {
  return game.board()[ideas.front().answer.piece].side;
}

/// Gives each piece's best idea its true worth, since a bot may have to move any one piece. A
/// ranking that the budget cuts short is dropped, unless it is the first.
void rank(const Game& game, std::span<Idea> ideas, int depth, Lookahead& lookahead) {
  const Side side = side_of(game, ideas);
  std::vector<Idea> ranked;
  PerPiece<std::optional<int>> best;
  for (const auto& [answer, worth] : ideas) {
    const int to_beat = best[answer.piece].value_or(-Lookahead::unbounded);
    const int found = lookahead.worth(game, {&answer, 1}, side, depth, {.low = to_beat});
    best[answer.piece] = std::max(found, to_beat);
    ranked.push_back({answer, found > to_beat ? found : std::min(found, to_beat - 1)});
  }
  if (depth == 0 || !lookahead.is_spent()) {
    std::ranges::stable_sort(ranked, std::ranges::greater{}, &Idea::worth);
    std::ranges::copy(ranked, ideas.begin());
  }
}

/// Brings to the front each idea that beats the first at this depth, while the budget lasts.
void challenge(const Game& game, std::span<Idea> ideas, int depth, Lookahead& lookahead) {
  const Side side = side_of(game, ideas);
  int best = -Lookahead::unbounded;
  for (auto idea = ideas.begin(); idea != ideas.end(); ++idea) {
    const auto search = [&](Lookahead::Window window) {
      return lookahead.worth(game, {&idea->answer, 1}, side, depth, window);
    };
    const bool may_be_best = idea == ideas.begin() || search({best, best + 1}) > best;
    const int found = may_be_best ? search({.low = best}) : best;
    if (lookahead.is_spent()) {
      return;
    }
    if (found > best) {
      best = idea->worth = found;
      std::rotate(ideas.begin(), idea, idea + 1);
    }
  }
}

}  // namespace

void rate_by_deep_search(const Game& game, std::span<Idea> ideas) {
  // Even one answer ahead must keep within the budget.
  const std::size_t rated = std::min(ideas.size(), max_rated);
  for (Idea& unrated : ideas.subspan(rated)) {
    unrated.worth = -Lookahead::unbounded;
  }
  ideas = ideas.first(rated);

  Lookahead lookahead{turn_budget};
  for (int depth = 0; depth <= last_depth && !lookahead.is_spent(); ++depth) {
    (depth <= ranking_depth ? rank : challenge)(game, ideas, depth, lookahead);
  }
  for (Idea& idea : ideas) {
    idea.worth = std::min(idea.worth, ideas.front().worth);
  }
}

}  // namespace livingboard
