#include "room/state/room_state.hpp"

#include <algorithm>
#include <utility>

#include "common/json_writer.hpp"
#include "match/frames.hpp"

namespace livingboard {
namespace {

/// Whether each piece has one seat, of its side, and no seat has any other.
bool is_fully_cast(const RoomState& state) {
  PieceList unseated = state.match ? state.match->game().board().pieces() : PieceList{};
  for (const Seat& seat : state.roster.seats()) {
    if (!seat.piece) {
      continue;
    }
    if (!state.match || !contains(unseated, *seat.piece) ||
        state.match->game().board()[*seat.piece].side != seat.side) {
      return false;
    }
    remove_from(unseated, *seat.piece);
  }
  return unseated.empty();
}

void write_players(JsonWriter& json, const Roster& roster, const Board& board) {
  json.begin_array();
  for (const PieceId piece : board.pieces()) {
    const Seat& seat = roster.playing(piece);
    json.begin_object().field("name", seat.name).field("side", seat.side);
    json.field("bot", seat.is_bot()).end_object();
  }
  json.end_array();
}

}  // namespace

Result<RoomState> RoomState::load(RoomCode code, const StoredRoom& stored, const Catalogue& games) {
  auto loaded = read_json(stored.json, [&](JsonValue saved) {
    const JsonValue score = saved["earlier_score"];
    RoomState state{
        .code = code,
        .key = Digest::from_hex(saved["key"].as<std::string>()),
        .settings = Settings::read(saved["settings"], games),
        .roster = Roster::read(saved["roster"]),
        .ever_joined = saved["ever_joined"].as<bool>(),
        .games = saved["games"].as<int>(),
        .pause = saved.optional<PauseReason>("pause"),
        .earlier_score = {score["red"].as<int>(), score["white"].as<int>(),
                          score["draws"].as<int>()},
        .match_counts = saved["match_counts"].as<bool>(),
    };
    if (const auto played = saved.find("match")) {
      const Rules& rules = read_rules((*played)["game"], games);
      auto match =
          Match::load(rules, Options{rules.options}.with((*played)["options"]), stored.steps);
      played->require(static_cast<bool>(match));
      state.match = std::move(*match);
    }
    saved.require(is_fully_cast(state));
    return state;
  });
  if (!loaded) {
    return Error{ErrorCode::unreadable_room};
  }
  return loaded;
}

RoomRecord RoomState::record() const {
  JsonWriter json;
  json.begin_object().field("key", key.hex()).field("settings", settings).field("roster", roster);
  json.field("ever_joined", ever_joined).field("games", games).field_if_set("pause", pause);
  json.field("earlier_score", earlier_score).field("match_counts", match_counts);
  if (match) {
    json.key("match").begin_object();
    json.field("game", match->rules().id).field("options", match->options()).end_object();
  }
  return {code, json.end_object().take(), ever_joined};
}

StepRecord step_record(const RoomState& state) {
  const Match& match = state.match.value();
  const Step& step = match.last_step();
  JsonWriter json;
  begin_frame(json, match, state.games);
  if (step.cause == Cause::start || step.piece) {
    write_players(json.key("players"), state.roster, match.game().board());
  }
  if (step.cause == Cause::start) {
    json.field("game", match.rules().id).field("options", match.options());
  }
  return {state.code, state.games, step.index, json.end_object().take(), match.checkpoint()};
}

RoomStatus RoomState::status() const {
  if (!match) {
    return RoomStatus::lobby;
  }
  return match->game().verdict() ? RoomStatus::over : RoomStatus::playing;
}

Score RoomState::score() const {
  Score score = earlier_score;
  if (const auto verdict = match && match_counts ? match->game().verdict() : std::nullopt) {
    score.red += verdict->winner == Winner::red ? 1 : 0;
    score.white += verdict->winner == Winner::white ? 1 : 0;
    score.draws += verdict->winner == Winner::draw ? 1 : 0;
  }
  return score;
}

PerSide<int> RoomState::waiting() const {
  return {static_cast<int>(roster.line(Side::red).size()),
          static_cast<int>(roster.line(Side::white).size())};
}

std::vector<Square> RoomState::starting_squares(Side side) const {
  if (auto given = lineup().squares) {
    return std::move((*given)[side]);
  }
  const Grid board = grid();
  std::vector<Square> squares(board.capacity());
  std::ranges::generate(squares,
                        [&, rank = 0]() mutable { return board.set_up_square(side, rank++); });
  return squares;
}

void write_json(JsonWriter& json, const Score& score) {
  json.begin_object().field("red", score.red).field("white", score.white);
  json.field("draws", score.draws).end_object();
}

}  // namespace livingboard
