#include "bots/search.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

namespace livingboard {
namespace {

/// In positions played, and in choices listed.
constexpr int search_budget = 1'500;
constexpr int listing_budget = 8'000;
constexpr int deepest_search = 12;
constexpr int guesses = 6;
constexpr int victory = 10'000;
constexpr int unbounded = victory + 1;

int worth_of(const Game& game, Side side) {
  const auto verdict = game.verdict();
  if (!verdict) {
    return game.advantage(side);
  }
  if (verdict->winner == Winner::draw) {
    return 0;
  }
  return verdict->winner == win_for(side) ? victory : -victory;
}

/// `answers` must be legal.
std::unique_ptr<Game> after(const Game& game, std::span<const Answer> answers) {
  auto next = game.clone();
  std::ignore = *next->play(answers);
  return next;
}

class Search {
 public:
  explicit Search(Side side) : side_(side) {}

  bool is_spent() const { return budget_ < 0 || listings_left_ < 0; }

  /// The worth to our side of giving `answer`, which is meaningless once the budget is spent.
  /// The search stops at hidden answers, which it cannot foresee.
  int worth(const Game& game, const Answer& answer, int depth, int alpha, int beta) {
    --budget_;
    if (is_spent() && depth > 1) {
      return alpha;
    }
    const auto next = after(game, {&answer, 1});
    if (depth == 1 || next->verdict()) {
      return worth_of(*next, side_);
    }
    const Prompt prompt = next->prompt();
    if (is_hidden(prompt.manner)) {
      return worth_of(*next, side_);
    }
    const bool is_ours = next->board()[prompt.asked.front()].side == side_;
    for (const PieceId piece : prompt.asked) {
      const Choices choices = next->choices(piece);
      listings_left_ -= std::ssize(choices);
      for (const Choice& choice : choices) {
        const int found = worth(*next, {piece, choice}, depth - 1, alpha, beta);
        if (is_ours) {
          alpha = std::max(alpha, found);
        } else {
          beta = std::min(beta, found);
        }
        if (alpha >= beta || is_spent()) {
          return is_ours ? alpha : beta;
        }
      }
    }
    return is_ours ? alpha : beta;
  }

 private:
  Side side_;
  int budget_ = search_budget;
  std::ptrdiff_t listings_left_ = listing_budget;
};

}  // namespace

void rate_by_search(const Game& game, std::span<Idea> ideas) {
  // Even one move ahead must keep within the budget.
  const std::size_t rated = std::min<std::size_t>(ideas.size(), search_budget / 3);
  for (Idea& unrated : ideas.subspan(rated)) {
    unrated.worth = -unbounded;
  }
  ideas = ideas.first(rated);

  Search search{game.board()[ideas.front().answer.piece].side};
  for (int depth = 1; depth <= deepest_search; ++depth) {
    std::vector<int> worths;
    // Only each piece's best needs its true worth, since a bot may have to move any one piece.
    PerPiece<std::optional<int>> best;
    for (const Idea& idea : ideas) {
      const int to_beat = best[idea.answer.piece].value_or(-unbounded);
      const int found = search.worth(game, idea.answer, depth, to_beat, unbounded);
      best[idea.answer.piece] = std::max(found, to_beat);
      worths.push_back(found > to_beat ? found : std::min(found, to_beat - 1));
    }
    if (search.is_spent() && depth > 1) {
      return;
    }
    for (std::size_t index = 0; index < ideas.size(); ++index) {
      ideas[index].worth = worths[index];
    }
    std::ranges::stable_sort(ideas, std::ranges::greater{}, &Idea::worth);
  }
}

void rate_by_sampling(const Game& game, std::span<Idea> ideas, Random& random) {
  const PieceId own = ideas.front().answer.piece;
  const Side side = game.board()[own].side;

  PieceList others = game.prompt().asked;
  remove_from(others, own);
  std::vector<Choices> open_to_others;
  for (const PieceId piece : others) {
    open_to_others.push_back(game.choices(piece));
  }

  std::vector<Answer> round(others.size() + 1);
  for (int guess = 0; guess < guesses; ++guess) {
    for (std::size_t index = 0; index < others.size(); ++index) {
      round[index] = {others[index], random.pick(open_to_others[index])};
    }
    for (Idea& idea : ideas) {
      round.back() = idea.answer;
      auto next = after(game, round);
      // Whatever follows at once, such as a tag, goes as it would if nobody answered.
      while (!next->verdict() && next->prompt().manner == Manner::alone) {
        next = after(*next, {});
      }
      idea.worth += worth_of(*next, side) / guesses;
    }
  }
}

}  // namespace livingboard
