#include "room/views/views.hpp"

#include <algorithm>

#include "common/json_writer.hpp"
#include "room/phases/captains.hpp"
#include "room/views/game_length.hpp"

namespace livingboard {
namespace {

/// Past this many bytes, a device's further seats get their shortest lists of choices. Only a show
/// of hands offers long lists to several, and whoever then gets the floor is sent a list anew.
constexpr std::size_t long_message = 64UL * 1'024;

void write_placing(JsonWriter& json, const std::vector<Spot>& placing) {
  json.begin_array();
  for (const Spot& spot : placing) {
    json.begin_object().field("piece", spot.piece).field("square", spot.square);
    json.field("locked", spot.locked).end_object();
  }
  json.end_array();
}

void write_own_piece(JsonWriter& json, const Match& match, const OwnView& view, PieceId piece,
                     Listing listing) {
  if (view.phase.has_choices) {
    match.game().write_choices(json, piece, {},
                               json.size() < long_message ? listing : Listing::shortest);
  }
  json.field_if_set("pending", view.phase.pending);
  json.field_if_set("can_count", view.phase.can_count);
  json.field_if_set("can_give_back", view.phase.can_give_back);
  json.field_if_set("awaited", view.phase.is_awaited);
  if (!view.phase.placing.empty()) {
    write_placing(json.key("placing"), view.phase.placing);
  }
  if (!view.is_veiled) {
    match.game().confide(json, piece);
  }
  if (view.instructed_at >= 0) {
    const Instruction& last = match.instruction(piece);
    json.field("instruction",
               (last.step == view.instructed_at ? last : match.last_move(piece)).event);
    json.field("instructed_at", view.instructed_at).field_if_set("fresh", view.fresh);
  }
}

void add_instruction(OwnView& view, const Match& match, const Phase* phase, PieceId piece) {
  // Being told to stay means nothing to someone who has yet to get there.
  const bool is_on_the_way = view.walk && view.walk->from && match.last_move(piece).step >= 0;
  view.instructed_at = (is_on_the_way ? match.last_move(piece) : match.instruction(piece)).step;
  view.fresh =
      phase != nullptr && phase->is_walk() && (is_on_the_way || match.has_new_instruction(piece));
}

void write_usual_minutes(JsonWriter& json, const RoomState& state) {
  json.begin_object();
  for (const Preset& preset : state.settings.rules->presets) {
    if (const auto length = usual_length(state, preset)) {
      json.key(preset.id).begin_object().field("from", length->from.count());
      json.field("to", length->to.count()).end_object();
    }
  }
  json.end_object();
}

void write_guessers(JsonWriter& json, const Roster& roster) {
  json.begin_array();
  for (const Seat* const seat : best_guessers(roster)) {
    json.begin_object().field("seat", seat->id).field("right", seat->guessing.right).end_object();
  }
  json.end_array();
}

}  // namespace

OwnView own_view(const RoomState& state, const Conductor& conductor, const Seat& seat) {
  const Phase* const phase = conductor.phase();
  OwnView view{.seat = seat.id,
               .piece = state.roster.piece_of(seat.id),
               .walk = seat.is_bot() ? std::nullopt : seat.whereabouts.owed,
               .dropped = seat.dropped.empty() ? PromptId{} : seat.dropped.back(),
               .real_name = seat.real_name,
               .is_veiled = is_veiled(state, conductor, state.roster.player_for(seat)),
               .riddle = riddle_for(state, conductor, seat),
               .right_guesses = seat.guessing.right,
               .guessed_right = seat.guessing.was_right};
  view.game = view.piece ? state.games : 0;
  if (view.piece && !seat.is_bot()) {
    add_instruction(view, state.match.value(), phase, *view.piece);
  }
  if (view.piece && phase != nullptr && !view.is_veiled) {
    view.is_asked = phase->asks(*view.piece);
    view.phase = phase->view_of(*view.piece);
    const bool is_set_up = conductor.prompt().manner == Manner::by_sides;
    view.prompt = view.phase.has_choices || is_set_up ? state.match.value().prompt() : PromptId{};
  }
  if (seat.is_captain && phase != nullptr) {
    const CaptainsPart part = captains_part(state, *phase, seat);
    view.is_asked = part.is_asked && !view.is_veiled;
    view.phase.ready = part.is_done;
    view.rights = state.rights[seat.side];
  }
  if (state.takes_ready()) {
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
  json.field("pause", state.pauses.reason()).field_if_set("pause_id", state.pauses.id());
  if (state.laid_out) {
    json.field("laid_out", state.laid_out->size());
  }
  json.field("saving", state.saving).field("keeping", state.keeping());
  if (state.status() == RoomStatus::over) {
    write_guessers(json.key("guessers"), state.roster);
  } else if (state.status() == RoomStatus::lobby) {
    write_usual_minutes(json.key("usual_minutes"), state);
  }
  if (const auto& proposal = state.proposal) {
    json.key("proposal").begin_object().field("what", proposal->what).field("side", proposal->side);
    json.field_if_set("declined", proposal->is_declined).end_object();
  }
  if (!state.roster.captains().empty() || state.settings.captains > 0) {
    const PerSide<int> counts = state.waiting();
    json.key("filled_to")
        .begin_object()
        .field("red", counts.red)
        .field("white", counts.white)
        .end_object();
  }
  const Lineup lineup = state.lineup();
  json.field_if_set("wait_beside", lineup.waits_beside);
  json.field_if_set("from_position", lineup.squares.has_value());
  state.settings.rules->describe(json, state.settings.options);
  return json.end_object().take();
}

std::string seats_json(const RoomState& state) {
  const std::vector<Square> starts = state.starts();
  auto start = starts.begin();
  JsonWriter json;
  json.begin_array();
  for (const Seat& seat : state.roster.seats()) {
    const Square square = *start++;
    json.begin_object().field("id", seat.id).field("name", seat.name).field("side", seat.side);
    json.field("holder", seat.holder);
    json.field("start", square == Square::none ? std::nullopt : std::optional{square});
    json.field("piece", state.roster.piece_of(seat.id)).field_if_set("sits_out", seat.sits_out);
    if (const Seat& player = state.roster.player_for(seat); &player != &seat) {
      json.field("led_by", player.id);
    }
    json.field_if_set("listed", seat.is_listed).field_if_set("absent", seat.is_absent);
    json.field_if_set("needs_time", seat.needs_time).field_if_set("played", seat.played);
    json.field_if_set("captain", seat.is_captain).end_object();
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
  json.field_if_set("asked", view.asked).field_if_set("movers", view.movers);
  if (view.kind == PhaseKind::hands) {
    json.field("hands", view.hands);
  }
  json.field_if_set("recording", conductor.phase()->is_recording());
  json.field_if_set("overtime", conductor.phase()->is_overtime());
  if (const auto& clock = state.clock) {
    json.field("game_ms", clock->left(conductor.play_time(now)).count());
    json.field_if_set("last_round", clock->is_last_round());
  }
  return json.end_object().take();
}

void write_you(JsonWriter& json, const RoomState& state, std::span<const OwnView> seats,
               Listing listing) {
  json.begin_array();
  for (const OwnView& view : seats) {
    json.begin_object().field("seat", view.seat).field_if_set("ready", view.phase.ready);
    json.field_if_set("dropped", state.roster.find(view.seat)->dropped);
    json.field_if_set("real_name", view.real_name).field_if_set("asked", view.is_asked);
    json.field_if_set("can_resign", view.rights.resign);
    json.field_if_set("can_propose", view.rights.propose);
    json.field_if_set("riddle", view.riddle).field_if_set("right_guesses", view.right_guesses);
    json.field_if_set("guessed_right", view.guessed_right);
    if (view.walk) {
      json.field("walk", SeatWalk{view.seat, *view.walk});
    }
    if (view.piece && state.match) {
      write_own_piece(json, *state.match, view, *view.piece, listing);
    }
    json.end_object();
  }
  json.end_array();
}

}  // namespace livingboard
