#include "room/views/views.hpp"

#include <algorithm>

#include "common/json_writer.hpp"

namespace livingboard {
namespace {

void write_placing(JsonWriter& json, const std::vector<Spot>& placing) {
  json.begin_array();
  for (const Spot& spot : placing) {
    json.begin_object().field("piece", spot.piece).field("square", spot.square);
    json.field("locked", spot.locked).end_object();
  }
  json.end_array();
}

void write_own_piece(JsonWriter& json, const Match& match, const OwnView& view, PieceId piece) {
  if (view.phase.has_choices) {
    match.game().write_choices(json, piece, {}, Listing::whole);
  }
  json.field_if_set("pending", view.phase.pending);
  json.field_if_set("can_count", view.phase.can_count);
  json.field_if_set("can_give_back", view.phase.can_give_back);
  if (!view.phase.placing.empty()) {
    write_placing(json.key("placing"), view.phase.placing);
  }
  match.game().confide(json, piece);
  if (view.instructed_at >= 0) {
    json.field("instruction", match.instruction(piece).event);
    json.field("instructed_at", view.instructed_at).field_if_set("fresh", view.fresh);
  }
}

}  // namespace

bool room_takes_ready(const RoomState& state) {
  return state.pause ? state.pause != PauseReason::referee : state.status() != RoomStatus::playing;
}

OwnView own_view(const RoomState& state, const Phase* phase, const Seat& seat) {
  OwnView view{.seat = seat.id, .piece = seat.piece};
  if (seat.piece && state.match) {
    view.game = state.games;
    view.instructed_at = state.match->instruction(*seat.piece).step;
    if (phase != nullptr) {
      view.phase = phase->view_of(*seat.piece);
      view.prompt = view.phase.has_choices ? state.match->prompt() : PromptId{};
      view.fresh = phase->is_walk() && state.match->has_new_instruction(*seat.piece);
    }
  }
  if (room_takes_ready(state)) {
    view.phase.ready = contains(state.ready, seat.id);
  }
  return view;
}

std::string room_json(const RoomState& state) {
  JsonWriter json;
  json.begin_object().field("code", state.code.text()).field("status", state.status());
  json.field("settings", state.settings).field("size", state.grid().size());
  json.field("suggested_size", state.suggested_grid().size());
  json.field("games", state.games).field("score", state.score());
  json.field("pause", state.pause).field("saving", state.saving);
  json.field_if_set("wait_beside", state.lineup().waits_beside);
  return json.end_object().take();
}

std::string seats_json(const RoomState& state) {
  const PerSide<std::vector<Square>> squares{state.starting_squares(Side::red),
                                             state.starting_squares(Side::white)};
  PerSide<std::size_t> ranks;
  JsonWriter json;
  json.begin_array();
  for (const Seat& seat : state.roster.seats()) {
    std::optional<Square> start;
    if (!seat.stand_in && ranks[seat.side] < squares[seat.side].size()) {
      start = squares[seat.side][ranks[seat.side]++];
    }
    json.begin_object().field("id", seat.id).field("name", seat.name).field("side", seat.side);
    json.field("holder", seat.holder).field("start", start).field("piece", seat.piece).end_object();
  }
  return json.end_array().take();
}

std::string phase_json(const RoomState& state, const Conductor& conductor, Instant now) {
  if (conductor.phase() == nullptr || !state.match) {
    return "null";
  }
  const PhaseView view = conductor.phase()->view();
  JsonWriter json;
  json.begin_object().field("kind", view.kind).field("prompt", state.match->prompt());
  if (view.kind != PhaseKind::walk) {
    json.field("question", conductor.prompt().question);
  }
  if (const Deadline end = view.timer.end()) {
    json.field("remaining_ms", std::max(*end - conductor.play_time(now), Duration{0}).count());
    json.field("total_ms", (*end - view.timer.start).count());
  }
  json.field_if_set("asked", view.asked);
  if (view.kind == PhaseKind::hands) {
    json.field("hands", view.hands);
  }
  return json.end_object().take();
}

void write_json(JsonWriter& json, const Presence& presence) {
  json.begin_object().field("away", presence.away).field("asleep", presence.asleep);
  json.field("ready", presence.ready).field("waiting", presence.waiting);
  json.field("spectators", presence.spectators).end_object();
}

void write_you(JsonWriter& json, const RoomState& state, const std::vector<OwnView>& seats) {
  json.begin_array();
  for (const OwnView& view : seats) {
    json.begin_object().field("seat", view.seat).field_if_set("ready", view.phase.ready);
    if (view.piece && state.match) {
      write_own_piece(json, *state.match, view, *view.piece);
    }
    json.end_object();
  }
  json.end_array();
}

}  // namespace livingboard
