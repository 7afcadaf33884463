#include "pdn/review.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "common/parsing.hpp"
#include "games/classic/rules.hpp"
#include "pdn/start.hpp"

namespace livingboard::pdn {
namespace {

/// The work of a record grows with the readings that are followed at once.
constexpr std::size_t max_readings = 32;

/// One way to take the moves so far.
struct Reading {
  classic::ClassicGame game;
  std::vector<Answer> moves;
};

/// How many landings of `path` it takes to pass all of `written` in order; 0 if it does not.
std::size_t landings_through(const Path& path, std::span<const int> written) {
  for (std::size_t index = 0; index < path.size(); ++index) {
    written = written.subspan(to_number(path[index]) == written.front() ? 1 : 0);
    if (written.empty()) {
      return index + 1;
    }
  }
  return 0;
}

/// The landings on the way may be left out.
bool fits(const Choice& move, std::span<const int> written) {
  const Path way(move.path.begin(), move.path.end() - 1);
  const auto before_last = written.first(written.size() - 1);
  return to_number(move.path.back()) == written.back() &&
         (before_last.empty() || landings_through(way, before_last) > 0);
}

Fault why_not(const Board& board, PieceId piece, const Choices& legal,
              std::span<const int> written) {
  const auto is_written = [&](const Choice& move) { return fits(move, written); };
  const auto goes_on = [&](const Choice& move) { return landings_through(move.path, written) > 0; };
  if (std::ranges::any_of(steps(board, piece), is_written)) {
    return Fault::must_capture;
  }
  return std::ranges::any_of(legal, goes_on) ? Fault::unfinished_jump : Fault::illegal_move;
}

/// The moves that `written` may mean, each with other captures.
Result<std::vector<Answer>, Fault> understand(const WrittenMove& written,
                                              const classic::ClassicGame& game) {
  const Board& board = game.board();
  const auto is_square = [&](int number) {
    return number >= 1 && number <= board.grid().square_count();
  };
  if (written.squares.empty() || !std::ranges::all_of(written.squares, is_square)) {
    return Fault::unreadable;
  }
  if (game.verdict()) {
    return Fault::game_over;
  }
  const auto piece = board.at(static_cast<Square>(written.squares.front()));
  if (!piece || board[*piece].side != game.position().turn) {
    return piece ? Fault::wrong_side : Fault::empty_square;
  }

  const auto landings = std::span{written.squares}.subspan(1);
  const Choices legal = game.choices(*piece);
  Choices meant = legal;
  std::erase_if(meant, [&](const Choice& move) { return !fits(move, landings); });
  if (meant.empty()) {
    return why_not(board, *piece, legal, landings);
  }
  const Choice& shortest =
      *std::ranges::min_element(meant, {}, [](const Choice& move) { return move.path.size(); });
  std::vector<Answer> answers{{*piece, shortest}};
  // A move that is written in full is that move.
  if (shortest.path.size() == landings.size()) {
    return answers;
  }
  for (const Choice& move : meant) {
    const auto captures_the_same = [&](const Answer& other) {
      return std::ranges::is_permutation(move.others, other.choice.others);
    };
    if (std::ranges::none_of(answers, captures_the_same)) {
      answers.push_back({*piece, move});
    }
  }
  return answers;
}

/// Leaves the readings in which `written` is legal, with it played. A fault changes nothing.
std::optional<Fault> follow(std::vector<Reading>& readings, const WrittenMove& written) {
  std::vector<Reading> next;
  const auto play = [&](Reading reading, const Answer& move) {
    std::ignore = *reading.game.play({&reading.moves.emplace_back(move), 1});
    next.push_back(std::move(reading));
  };
  std::optional<Fault> fault;
  for (Reading& reading : readings) {
    const auto moves = understand(written, reading.game);
    if (!moves) {
      fault = moves.error();
      continue;
    }
    for (const Answer& other : std::span{*moves}.subspan(1)) {
      play(reading, other);
    }
    play(std::move(reading), moves->front());
  }
  if (next.empty()) {
    return fault;
  }
  readings = std::move(next);
  return std::nullopt;
}

/// How many moves all the readings have in common, from the start.
std::size_t agreed_plies(const std::vector<Reading>& readings) {
  const auto& first = readings.front().moves;
  auto end = first.end();
  for (const Reading& other : readings) {
    end = std::ranges::mismatch(first.begin(), end, other.moves.begin(), other.moves.end(), {},
                                &Answer::choice, &Answer::choice)
              .in1;
  }
  return end - first.begin();
}

}  // namespace

Review review(const Record& record) {
  const OptionValues changes{{"draws", false},
                             {"forced_capture", lower_case(record.tag("forcedcapture")) != "off"}};
  Review review{.options = *Options{classic::rules().options}.with(changes)};
  const auto start = start_of(record);
  if (!start) {
    review.problem = start.error();
    return review;
  }
  review.start = *start;

  // A jump that is given by its ends may fit several. The moves after it often tell which.
  std::vector<Reading> readings{{.game = {*start, review.options}}};
  std::optional<Fault> fault;
  for (std::size_t ply = 0; ply < record.moves.size() && !fault && readings.size() <= max_readings;
       ++ply) {
    fault = ply < max_plies ? follow(readings, record.moves[ply]) : Fault::too_long;
  }
  const std::size_t legal = agreed_plies(readings);
  review.moves = std::move(readings.front().moves);
  review.moves.resize(legal);
  if (fault || readings.size() > 1) {
    review.problem = Problem{.cause = readings.size() > 1 ? Fault::ambiguous : *fault,
                             .ply = static_cast<int>(legal) + 1,
                             .text = record.moves[legal].text};
  }
  return review;
}

}  // namespace livingboard::pdn
