#include "bots/plan.hpp"

#include <algorithm>
#include <limits>

#include "bots/lookahead.hpp"

namespace livingboard {
namespace {

// In trial rounds: for guessing the others' orders, and for each pass over the team's.
constexpr int guessing_budget = 400;
constexpr int pass_budget = 900;
constexpr int passes = 2;
constexpr int max_guesses = 32;
/// For those rounds and all that follows them at once.
constexpr Lookahead::Budget plan_budget{.positions = 12'000, .taps = 40'000};

/// A piece is guessed to take the order whose worth is highest, after luck of up to this much.
constexpr int max_luck = 120;
/// A won game counts as no more, lest one guess outweigh all others.
constexpr int max_worth = 1'500;

/// One answer for each piece that is asked.
using Round = std::vector<Answer>;

class Planner {
 public:
  Planner(const Game& game, std::uint64_t seed)
      : game_(game), asked_(game.prompt().asked), random_(seed) {
    for (const PieceId piece : asked_) {
      for (const Choice& choice : game.choices(piece)) {
        ideas_[piece].push_back({.answer = {piece, choice}});
      }
      random_.shuffle(ideas_[piece]);
    }
  }

  PerPiece<std::vector<Idea>> plan(PieceList team) && {
    const PieceList others = those_of(asked_, [&](PieceId one) { return !contains(team, one); });
    std::vector<Round> rounds = guesses(guessing_budget, others);
    for (const PieceId piece : others) {
      rate(piece, rounds);
    }

    rounds = guesses(pass_budget, team);
    for (int pass = 0; pass < (team.size() > 1 ? passes : 1); ++pass) {
      random_.shuffle(team);
      for (const PieceId piece : team) {
        rate(piece, rounds);
        for (Round& round : rounds) {
          order_in(round, piece) = ideas_[piece].front().answer;
        }
      }
    }
    return std::move(ideas_);
  }

 private:
  static Answer& order_in(Round& round, PieceId piece) {
    return *std::ranges::find(round, piece, &Answer::piece);
  }

  /// As many as `budget` allows, if each order of these pieces is to be tried in each.
  std::vector<Round> guesses(int budget, const PieceList& to_rate) {
    int orders = 1;
    for (const PieceId piece : to_rate) {
      orders += static_cast<int>(ideas_[piece].size());
    }
    std::vector<Round> rounds(std::clamp(budget / orders, 1, max_guesses));
    for (Round& round : rounds) {
      for (const PieceId piece : asked_) {
        round.push_back(guess(piece));
      }
    }
    return rounds;
  }

  Answer guess(PieceId piece) {
    Idea luckiest{.worth = std::numeric_limits<int>::min()};
    for (const auto& [answer, worth] : ideas_[piece]) {
      const int lucky = worth + static_cast<int>(random_.below(max_luck));
      if (lucky > luckiest.worth) {
        luckiest = {answer, lucky};
      }
    }
    return luckiest.answer;
  }

  /// Ranks the piece's orders by their mean worth to its side, in place of its own in `rounds`.
  void rate(PieceId piece, std::vector<Round> rounds) {
    const Side side = game_.board()[piece].side;
    for (Idea& idea : ideas_[piece]) {
      int sum = 0;
      for (Round& round : rounds) {
        order_in(round, piece) = idea.answer;
        sum += std::clamp(lookahead_.worth(game_, round, side, 0, {}), -max_worth, max_worth);
      }
      idea.worth = sum / static_cast<int>(rounds.size());
    }
    std::ranges::stable_sort(ideas_[piece], std::ranges::greater{}, &Idea::worth);
  }

  const Game& game_;
  PieceList asked_;
  Random random_;
  Lookahead lookahead_{plan_budget};
  PerPiece<std::vector<Idea>> ideas_;
};

}  // namespace

std::vector<Idea> Plan::ideas_for(const Game& view, PieceId piece) {
  if (!ideas_) {
    ideas_ = Planner{view, seed_}.plan(team_);
  }
  return (*ideas_)[piece];
}

}  // namespace livingboard
