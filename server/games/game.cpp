#include "games/game.hpp"

#include <utility>

#include "common/json_writer.hpp"

namespace livingboard {

void Game::write_choices(JsonWriter& json, PieceId piece, const Path& taps,
                         Listing /*listing*/) const {
  int id = 0;
  json.key("choices").begin_array();
  for (const Choice& choice : choices_after(piece, taps)) {
    livingboard::describe(json.begin_object(), choice, id++, board().grid(), board()[piece]);
    annotate(json, piece, choice);
    json.end_object();
  }
  json.end_array();
}

Status Game::check(std::span<const Answer> answers, Manner manner) const {
  if (verdict()) {
    return Error{ErrorCode::not_now};
  }
  const bool too_few = answers.empty() && manner == Manner::by_hands;
  const bool too_many = answers.size() > 1 && !is_hidden(manner);
  if (too_few || too_many) {
    return Error{ErrorCode::illegal_choice};
  }
  PerPiece<bool> has_answered;
  for (const auto& [piece, choice] : answers) {
    if (!contains(choices_after(piece, choice.path), choice)) {
      return Error{choices(piece).empty() ? ErrorCode::not_asked : ErrorCode::illegal_choice};
    }
    if (std::exchange(has_answered[piece], true)) {
      return Error{ErrorCode::illegal_choice};
    }
  }
  return Done{};
}

}  // namespace livingboard
