#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "board/board.hpp"
#include "board/choice.hpp"
#include "board/correction.hpp"
#include "board/event.hpp"
#include "common/result.hpp"
#include "games/verdict.hpp"
#include "games/wait.hpp"

namespace livingboard {

enum class Question : std::uint8_t { move, tag, extra, orders, pick, place, place_back };

constexpr auto names_of(Question /*unused*/) {
  return name_list("move", "tag", "extra", "orders", "pick", "place", "place_back");
}

/// How the pieces that are asked come to an answer.
enum class Manner : std::uint8_t {
  /// One of them acts for the side, and a show of hands settles who.
  by_hands,
  /// Only one is asked.
  alone,
  /// Each may give an order. The room keeps these hidden, and hands them to the game all at once.
  in_secret,
  /// Each side shares out one list of choices, one to a piece, hidden from the other side. Its
  /// pieces begin with them in order. The room hands the game both sides' answers at once.
  by_sides,
};

/// Whether several pieces answer, each unseen by some of the others.
constexpr bool is_hidden(Manner manner) {
  return manner == Manner::in_secret || manner == Manner::by_sides;
}

/// What a game needs to know before it can go on.
struct Prompt {
  Question question = Question::move;
  Manner manner = Manner::alone;
  /// Which of the room's times limits it.
  Wait wait = turn_wait;
  PieceList asked;
  /// Who starts the countdown for secret orders.
  std::optional<PieceId> caller;
};

struct Answer {
  PieceId piece{};
  Choice choice;
};

/// How much of a list of choices is written for a client. A choice has the same id in each.
enum class Listing : std::uint8_t {
  whole,
  /// Whole if that is all that the piece may do, and else the shortest.
  by_taps,
  /// It may leave out all that the next tap does not need.
  shortest,
};

/// A game in progress: a state machine that asks questions. It knows no people, clocks or sockets,
/// and never holds an order that is still hidden. A call that fails changes nothing.
class Game {
 public:
  virtual ~Game() = default;

  virtual const Board& board() const = 0;
  /// Set once the game is over.
  virtual std::optional<Verdict> verdict() const = 0;

  /// Asks nobody once the game is over.
  virtual Prompt prompt() const = 0;
  /// What `piece` may answer; nothing if it is not asked. The list is never long, nor slow to make:
  /// of an action with very many ways to go it has a selection, and `choices_after` leads to the
  /// rest.
  virtual Choices choices(PieceId piece) const = 0;
  /// The list for someone who has tapped these squares. It has at least each answer that ends with
  /// them, and one for each square that may come next.
  virtual Choices choices_after(PieceId piece, const Path& /*taps*/) const {
    return choices(piece);
  }

  /// Settles the prompt. It takes one answer, or where they are hidden at most one from each piece,
  /// in any order. No answer means that time ran out, which a turn by hands does not allow.
  virtual Result<Events> play(std::span<const Answer> answers) = 0;

  /// Takes up a position that the referee edited, unless it is impossible.
  virtual Result<Events> correct(const Correction& correction) = 0;
  /// Ends the game by its rules for an unfinished one.
  virtual void stop(Ending ending) = 0;
  /// Ends an unfinished game as its players have settled it.
  virtual void end_with(Verdict verdict) = 0;

  /// Adds to an open object what the game shows everyone, beyond its board and its verdict.
  virtual void describe(JsonWriter& json) const = 0;
  /// Adds to an open object what `piece` knows, and not everyone does.
  virtual void confide(JsonWriter& /*json*/, PieceId /*piece*/) const {}
  /// Adds `choices_after(piece, taps)` to an open object, as the protocol's `choices` and
  /// `more_choices`.
  virtual void write_choices(JsonWriter& json, PieceId piece, const Path& taps,
                             Listing listing) const;
  /// Writes one value, from which `Rules::load` makes an equal game.
  virtual void save(JsonWriter& json) const = 0;

  virtual std::unique_ptr<Game> clone() const = 0;
  /// A game built from only what `piece` can see. Its luck is drawn afresh from `seed`.
  virtual std::unique_ptr<Game> seen_by(PieceId piece, std::uint64_t seed) const = 0;
  /// A guess at how far ahead `side` is in an unfinished game, at about 100 for a piece.
  virtual int advantage(Side side) const = 0;
  /// A finer guess on the same scale, which need only be good once the game `is_settled`.
  virtual int appraise(Side side) const { return advantage(side); }
  /// False while an open answer is due that is likely to upset any guess, as a forced capture is.
  virtual bool is_settled() const { return true; }
  /// Whether even a bot that does not think should take `choice`.
  virtual bool is_obvious(const Choice& /*choice*/) const { return false; }

 protected:
  /// Adds to the open object of one of `piece`'s choices what its player should be warned of.
  virtual void annotate(JsonWriter& /*json*/, PieceId /*piece*/, const Choice& /*choice*/) const {}
  /// Whether `play` must take `answers`, for a prompt that is put in this manner.
  Status check(std::span<const Answer> answers, Manner manner) const;
};

}  // namespace livingboard
