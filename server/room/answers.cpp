#include "room/answers.hpp"

#include <utility>

#include "room/guesses.hpp"
#include "room/phases/captains.hpp"

namespace livingboard {

template <class Act>
Effect Answers::answer(PromptId prompt, bool has_part, bool even_in_pause, const Act& act) {
  Phase* const phase = conductor_.phase();
  if (phase == nullptr || prompt != open_prompt()) {
    return Error{ErrorCode::stale_prompt};
  }
  if (!has_part) {
    return Error{ErrorCode::not_asked};
  }
  if (state_.pauses && !even_in_pause) {
    return Error{ErrorCode::paused};
  }
  const Status status = act(*phase);
  if (status) {
    conductor_.note_attention();
  }
  return effect_of(status);
}

template <class Act>
Effect Answers::answer_prompt(const Seat& seat, PromptId prompt, bool even_in_pause,
                              const Act& act) {
  const auto piece = state_.roster.piece_of(seat.id);
  const bool has_part = piece && !is_veiled(state_, conductor_, state_.roster.player_for(seat));
  return answer(prompt, has_part, even_in_pause,
                [&](Phase& phase) { return act(phase, piece.value()); });
}

template <class Act>
Effect Answers::answer_for_side(const Seat& captain, PromptId prompt, bool even_in_pause,
                                const Act& act) {
  const PieceList pieces = those_of(state_.roster.pieces_of(captain.id), [&](PieceId piece) {
    return contains(conductor_.prompt().asked, piece);
  });
  const bool has_part =
      captain.is_captain && !pieces.empty() && !is_veiled(state_, conductor_, captain);
  return answer(prompt, has_part, even_in_pause, [&](Phase& phase) { return act(phase, pieces); });
}

Effect Answers::act(const Device& device, const command::Walked& walked) {
  return walks_.report(device, walked.walks);
}

Effect Answers::act(const Device& device, Seat& seat, const command::Ready& /*ready*/) {
  if (!state_.takes_ready() && seat.is_captain) {
    return answer_for_side(
        seat, open_prompt(), /*even_in_pause=*/false,
        [](Phase& phase, const PieceList& pieces) { return phase.ready(pieces); });
  }
  if (!state_.takes_ready()) {
    return answer_prompt(seat, open_prompt(), /*even_in_pause=*/false,
                         [](Phase& phase, PieceId piece) { return phase.ready({piece}); });
  }
  if (!contains(state_.ready, seat.id)) {
    state_.ready.push_back(seat.id);
  }
  walks_.confirm(device, seat);
  return Changes{.arrangement = !state_.pauses && std::exchange(seat.sits_out, false)};
}

Effect Answers::act(const Device& /*device*/, Seat& seat, const command::Hand& hand) {
  return answer_prompt(
      seat, hand.prompt, /*even_in_pause=*/false,
      [&](Phase& phase, PieceId piece) { return phase.hand(piece, hand.up, play_time()); });
}

Effect Answers::act(const Device& device, Seat& seat, const command::Answer& answer) {
  // A hidden order moves nothing yet, and after a restart it is sent again into the pause.
  const Manner manner = conductor_.prompt().manner;
  Effect effect =
      answer_prompt(seat, answer.prompt, is_hidden(manner), [&](Phase& phase, PieceId piece) {
        return phase.answer(piece, answer.choice, answer.after, play_time());
      });
  if (effect && manner == Manner::in_secret && seat.is_bot()) {
    effect->ordering_captain = device.id;
  } else if (effect && manner == Manner::in_secret) {
    effect->hidden_order = Changes::HiddenOrder{device.id, seat.id, answer.choice};
  }
  return effect;
}

Effect Answers::act(const Device& device, Seat& seat, const command::ListChoices& list) {
  JsonWriter json;
  const Effect effect = answer_prompt(
      seat, list.prompt, /*even_in_pause=*/true, [&](Phase& phase, PieceId piece) -> Status {
        if (!phase.view_of(piece).has_choices) {
          return Error{ErrorCode::not_asked};
        }
        state_.match.value().game().write_choices(json, piece, list.after, device.listing());
        return Done{};
      });
  return effect ? Changes{.is_silent = true, .ack = {.fields = json.take()}} : effect;
}

Effect Answers::act(const Device& /*device*/, Seat& seat, const command::GiveBack& give_back) {
  return answer_prompt(
      seat, give_back.prompt, /*even_in_pause=*/false,
      [&](Phase& phase, PieceId piece) { return phase.give_back(piece, play_time()); });
}

Effect Answers::act(const Device& /*device*/, Seat& seat, const command::Count& count) {
  return answer_prompt(
      seat, count.prompt, /*even_in_pause=*/false,
      [&](Phase& phase, PieceId piece) { return phase.count(piece, play_time()); });
}

Effect Answers::act(const Device& /*device*/, Seat& seat, const command::Withdraw& withdraw) {
  return answer_prompt(seat, withdraw.prompt, /*even_in_pause=*/true,
                       [&](Phase& phase, PieceId piece) { return phase.withdraw(piece); });
}

Effect Answers::act(const Device& /*device*/, Seat& seat, const command::Guess& guess) {
  if (guess.prompt != open_prompt()) {
    return Error{ErrorCode::stale_prompt};
  }
  const auto riddle = riddle_for(state_, conductor_, seat);
  if (!riddle || riddle->is_closed) {
    return Error{riddle ? ErrorCode::orders_closed : ErrorCode::not_asked};
  }
  if (!contains(riddle->squares, guess.square)) {
    return Error{ErrorCode::illegal_choice};
  }
  seat.guessing.prompt = guess.prompt;
  seat.guessing.square = guess.square;
  return Changes{};
}

Effect Answers::act(const Device& device, Seat& seat, const command::Orders& orders) {
  const Effect effect = answer_for_side(seat, orders.prompt, /*even_in_pause=*/true,
                                        [&](Phase& phase, const PieceList& pieces) {
                                          return phase.order(pieces, orders.orders, play_time());
                                        });
  return effect ? Changes{.ordering_captain = device.id} : effect;
}

}  // namespace livingboard
