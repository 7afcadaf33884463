#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "games/game.hpp"

namespace livingboard {

/// The strong bot's search of open play: alpha-beta over `Game::appraise`. It goes on past its
/// depth until a position is settled, and stops at hidden answers, which it cannot foresee.
class Lookahead {
 public:
  /// Beyond any worth.
  static constexpr int unbounded = 20'000;

  /// In positions played, and in the taps of the choices listed.
  struct Budget {
    std::ptrdiff_t positions = 0;
    std::ptrdiff_t taps = 0;
  };

  /// Only a worth between the two is wanted. For any other, a search gives a bound.
  struct Window {
    int low = -unbounded;
    int high = unbounded;
  };

  explicit Lookahead(Budget budget) : left_(budget) {}

  /// From then on a search looks no further than the answers that it is given.
  bool is_spent() const { return left_.positions <= 0 || left_.taps <= 0; }

  /// The worth to `side` of legal `answers`, looking `depth` more answers ahead.
  int worth(const Game& game, std::span<const Answer> answers, Side side, int depth, Window window);

 private:
  static constexpr int max_ply = 48;

  /// The search of one position, for the side that is asked.
  struct Node {
    const Game& game;
    Side side;
    int depth;
    Window window;
    int best = -unbounded;
    int tried = 0;
  };

  int judge(const Game& game, Side side, int depth, Window window);
  int best_worth(Node node, const PieceList& asked);
  /// Returns whether the node needs no further answer.
  bool try_answer(Node& node, const Answer& answer);
  Choices list(const Game& game, PieceId piece);
  int& merit(const Answer& answer);

  Budget left_;
  /// How many answers deep the search is.
  int ply_ = 0;
  /// By ply, the answer that last did best. Among like positions it often does so again.
  std::vector<std::optional<Answer>> favourites_{max_ply};
  /// By piece and last tap, how well such answers have done anywhere.
  PerPiece<std::array<int, max_squares + 1>> merits_;
};

}  // namespace livingboard
