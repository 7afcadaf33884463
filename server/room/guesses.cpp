#include "room/guesses.hpp"

#include <algorithm>
#include <functional>

#include "common/json_writer.hpp"

namespace livingboard {
namespace {

constexpr std::size_t max_best_guessers = 5;

bool may_guess(const RoomState& state, const Seat& seat) {
  if (!state.settings.guessing || state.status() != RoomStatus::playing || seat.is_captain ||
      seat.is_absent) {
    return false;
  }
  if (const auto piece = state.roster.piece_of(seat.id);
      piece && state.match.value().game().board()[*piece].is_in()) {
    return false;
  }
  const Device* const phone = state.devices.phone_of(seat);
  return phone != nullptr && phone->features.guesses;
}

Riddle riddle_of(const Game& game, const Prompt& prompt, const PhaseView& phase) {
  Riddle riddle;
  if (const auto it = prompt.caller) {
    riddle.is_closed = phase.kind == PhaseKind::countdown || phase.kind == PhaseKind::point;
    riddle.squares = {game.board()[*it].square};
    for (const Choice& order : game.choices(*it)) {
      riddle.squares.insert(riddle.squares.end(), order.path.begin(), order.path.end());
    }
  } else if (prompt.manner == Manner::by_hands) {
    riddle.about = Riddle::About::mover;
    riddle.is_closed = phase.kind == PhaseKind::floor || !phase.hands.empty();
    for (const PieceId mover : prompt.asked) {
      riddle.squares.push_back(game.board()[mover].square);
    }
  }
  return riddle;
}

}  // namespace

std::optional<Riddle> riddle_for(const RoomState& state, const Conductor& conductor,
                                 const Seat& seat) {
  const Phase* const phase = conductor.phase();
  if (phase == nullptr || !may_guess(state, seat) ||
      (state.clock && state.clock->ends_before(conductor.prompt()))) {
    return std::nullopt;
  }
  const Match& match = state.match.value();
  Riddle riddle = riddle_of(match.game(), conductor.prompt(), phase->view());
  if (seat.guessing.prompt == match.prompt()) {
    riddle.guess = seat.guessing.square;
  }
  return riddle.squares.size() > 1 ? std::optional{std::move(riddle)} : std::nullopt;
}

std::optional<Square> solution(const Prompt& prompt, const Board& board,
                               std::span<const Answer> answers, const Events& events) {
  if (prompt.manner == Manner::by_hands) {
    return board[answers.front().piece].square;
  }
  const auto first = std::ranges::find_if(events, [&](const Event& event) {
    return event.piece == prompt.caller && event.is_instruction();
  });
  return first != events.end() ? std::optional{first->square} : std::nullopt;
}

bool judge_guesses(Roster& roster, PromptId prompt, Square right) {
  bool is_any_right = false;
  for (Seat& seat : roster.seats()) {
    Guessing& guessing = seat.guessing;
    guessing.was_right =
        guessing.prompt == prompt ? std::optional{guessing.square == right} : std::nullopt;
    if (guessing.was_right.value_or(false)) {
      ++guessing.right;
      is_any_right = true;
    }
  }
  return is_any_right;
}

std::vector<const Seat*> best_guessers(const Roster& roster) {
  std::vector<const Seat*> best;
  for (const Seat& seat : roster.seats()) {
    if (seat.guessing.right > 0) {
      best.push_back(&seat);
    }
  }
  std::ranges::stable_sort(best, std::greater{},
                           [](const Seat* seat) { return seat->guessing.right; });
  best.resize(std::min(best.size(), max_best_guessers));
  return best;
}

void write_json(JsonWriter& json, const Riddle& riddle) {
  json.begin_object().field("about", riddle.about).field("squares", riddle.squares);
  json.field_if_set("guess", riddle.guess).field_if_set("closed", riddle.is_closed).end_object();
}

}  // namespace livingboard
