// A game in progress: the players' answers, and the referee's hand in it.

#include <algorithm>

#include "room/room.hpp"

namespace livingboard {
namespace {

/// Few enough for JavaScript's numbers.
constexpr std::uint64_t prompt_id_range = 1ULL << 48U;

}  // namespace

template <class Act>
Status Room::answer_prompt(const Seat& seat, PromptId prompt, bool even_in_pause, const Act& act) {
  Phase* const phase = conductor_.phase();
  if (phase == nullptr || prompt != match().prompt()) {
    return Error{ErrorCode::stale_prompt};
  }
  if (!seat.piece) {
    return Error{ErrorCode::not_asked};
  }
  if (state_.pause && !even_in_pause) {
    return Error{ErrorCode::paused};
  }
  Status status = act(*phase, *seat.piece);
  if (status) {
    conductor_.note_attention();
  }
  return status;
}

Status Room::act(Device& /*device*/, const Seat& seat, const command::Ready& /*ready*/) {
  if (room_takes_ready(state_)) {
    if (!contains(state_.ready, seat.id)) {
      state_.ready.push_back(seat.id);
    }
    return Done{};
  }
  return answer_prompt(seat, match().prompt(), /*even_in_pause=*/false,
                       [](Phase& phase, PieceId piece) { return phase.ready(piece); });
}

Status Room::act(Device& /*device*/, const Seat& seat, const command::Hand& hand) {
  return answer_prompt(
      seat, hand.prompt, /*even_in_pause=*/false,
      [&](Phase& phase, PieceId piece) { return phase.hand(piece, hand.up, play_time()); });
}

Status Room::act(Device& device, const Seat& seat, const command::Answer& answer) {
  // A hidden order moves nothing yet, and after a restart it is sent again into the pause.
  const bool hidden = is_hidden(conductor_.prompt().manner);
  Status status = answer_prompt(seat, answer.prompt, hidden, [&](Phase& phase, PieceId piece) {
    return phase.answer(piece, answer.choice, play_time());
  });
  if (status && conductor_.prompt().manner == Manner::in_secret) {
    changes_.hidden_order = true;
    Audience::note_order(device, seat.id, answer.choice);
  }
  return status;
}

Status Room::act(Device& /*device*/, const Seat& seat, const command::GiveBack& give_back) {
  return answer_prompt(
      seat, give_back.prompt, /*even_in_pause=*/false,
      [&](Phase& phase, PieceId piece) { return phase.give_back(piece, play_time()); });
}

Status Room::act(Device& /*device*/, const Seat& seat, const command::Count& count) {
  return answer_prompt(
      seat, count.prompt, /*even_in_pause=*/false,
      [&](Phase& phase, PieceId piece) { return phase.count(piece, play_time()); });
}

Status Room::act(const command::Pause& /*pause*/) {
  Status status = expect(RoomStatus::playing);
  if (status) {
    set_pause(PauseReason::referee);
  }
  return status;
}

Status Room::act(const command::FloorCheck& /*check*/) {
  set_pause(PauseReason::floor_check);
  return Done{};
}

Status Room::act(const command::Resume& /*resume*/) {
  if (state_.pause) {
    set_pause(std::nullopt);
  }
  return Done{};
}

Status Room::act(const command::Skip& skip) {
  Phase* const phase = conductor_.phase();
  if (phase == nullptr) {
    return Error{ErrorCode::not_now};
  }
  if ((skip.prompt && skip.prompt != match().prompt()) ||
      (skip.phase && skip.phase != phase->view().kind)) {
    return Error{ErrorCode::stale_prompt};
  }
  if (state_.pause) {
    return Error{ErrorCode::paused};
  }
  phase->skip(play_time());
  return Done{};
}

Status Room::act(const command::AddTime& add) {
  Phase* const phase = conductor_.phase();
  return phase != nullptr ? phase->extend(std::chrono::seconds{add.seconds})
                          : Error{ErrorCode::not_now};
}

Status Room::act(const command::GiveFloor& give) {
  const Seat* const seat = state_.roster.find(give.seat);
  Phase* const phase = conductor_.phase();
  if (seat == nullptr) {
    return Error{ErrorCode::unknown_seat};
  }
  if (phase == nullptr) {
    return Error{ErrorCode::not_now};
  }
  return seat->piece ? phase->give_floor(*seat->piece, play_time()) : Error{ErrorCode::not_asked};
}

Status Room::act(const command::Undo& undo) {
  if (!state_.match) {
    return Error{ErrorCode::nothing_to_undo};
  }
  const bool was_over = state_.status() == RoomStatus::over;
  Status status = match().undo(undo.steps, new_prompt_id());
  if (!status) {
    return status;
  }
  if (was_over) {
    state_.match_counts = true;
    set_pause(std::nullopt);
  }
  stepped();
  return status;
}

Status Room::act(const Correction& correction) {
  Status status = expect(RoomStatus::playing);
  if (status) {
    status = match().correct(correction, new_prompt_id());
  }
  if (status) {
    stepped();
  }
  return status;
}

Status Room::act(const command::EndGame& /*end*/) {
  Status status = expect(RoomStatus::playing);
  if (status) {
    match().stop(new_prompt_id());
    stepped();
  }
  return status;
}

void Room::set_pause(std::optional<PauseReason> pause) {
  state_.pause = pause;
  state_.ready.clear();
  if (pause) {
    conductor_.freeze(now_);
  } else {
    conductor_.thaw(now_);
    conductor_.note_attention();
  }
  rearranged();
}

bool Room::most_are_ready() const {
  int connected = 0;
  int ready = 0;
  for (const Seat& seat : state_.roster.seats()) {
    if (seat.piece && audience_.is_connected(seat)) {
      ++connected;
      ready += contains(state_.ready, seat.id) ? 1 : 0;
    }
  }
  return 2 * ready > connected;
}

/// Random, so that not even a crash that loses unsaved steps can bring an id back.
PromptId Room::new_prompt_id() const {
  return PromptId{(context_.entropy() % prompt_id_range) + 1};
}

void Room::stepped() {
  const bool someone_walks =
      std::ranges::any_of(match().last_step().events, &Event::is_instruction);
  const bool has_time_to_walk = state_.settings.allowance(Wait::walk) != Duration{0};
  conductor_.open(match().game(), someone_walks && has_time_to_walk, now_);
  if (state_.status() == RoomStatus::over) {
    set_pause(std::nullopt);
  }
  changes_.step = true;
  publish();
}

}  // namespace livingboard
