#include "room/state/room_state.hpp"

#include <algorithm>
#include <utility>

#include "common/json_writer.hpp"

namespace livingboard {
namespace {

/// Whether each piece has a seat of its side, and there are no others.
bool is_fully_cast(const RoomState& state) {
  const PieceList pieces = state.match ? state.match->game().board().pieces() : PieceList{};
  return pieces.size() == state.roster.cast().size() &&
         std::ranges::all_of(pieces, [&](PieceId piece) {
           return state.roster.seat_of(piece).side == state.match->game().board()[piece].side;
         });
}

Match read_match(JsonValue saved, const RoomState& state, const StoredRoom& stored,
                 const Catalogue& games) {
  const Rules& rules = read_rules(saved["game"], games);
  // 0.1.0 stored no credits.
  const auto credits = saved.find("credits");
  auto match = Match::load({&rules, Options{rules.options}.with(saved["options"]), state.games,
                            credits ? Credits::read(*credits) : Credits{state.players()}},
                           stored.steps);
  saved.require(static_cast<bool>(match));
  return std::move(*match);
}

}  // namespace

Result<RoomState> RoomState::load(RoomCode code, const StoredRoom& stored,
                                  const RoomContext& context) {
  auto loaded = read_json(stored.json, [&](JsonValue saved) {
    const JsonValue score = saved["earlier_score"];
    RoomState state{
        .code = code,
        .key = Digest::from_hex(saved["key"].as<std::string>()),
        .settings = Settings::read(saved["settings"], context),
        .roster = Roster::read(saved["roster"]),
        .ever_joined = saved["ever_joined"].as<bool>(),
        .games = saved["games"].as<int>(),
        .pauses = Pauses::read(saved),
        .is_walking = stored.is_walking,
        .is_pointing = saved.optional<bool>("pointing").value_or(false),
        .earlier_score = {score["red"].as<int>(), score["white"].as<int>(),
                          score["draws"].as<int>()},
        .match_counts = saved["match_counts"].as<bool>(),
    };
    saved.require(!contains(state.roster.cast(), SeatId{}));
    if (const auto played = saved.find("match")) {
      state.match = read_match(*played, state, stored, context.games);
    }
    if (const auto clock = saved.find("clock")) {
      state.clock = GameClock::read(*clock);
    }
    if (const auto keys = saved.find("helper_keys")) {
      state.helper_keys = {Digest::from_hex((*keys)["red"].as<std::string>()),
                           Digest::from_hex((*keys)["white"].as<std::string>())};
    }
    if (const auto size = saved.find("laid_out")) {
      state.laid_out = Grid::read(*size);
    } else if (state.match && !saved.has("laid_out")) {
      state.laid_out = state.match->game().board().grid();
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
  json.field("laid_out", laid_out ? std::optional{laid_out->size()} : std::nullopt);
  json.field("ever_joined", ever_joined).field("games", games);
  json.field("earlier_score", earlier_score).field("match_counts", match_counts);
  pauses.save(json.field_if_set("clock", clock).field_if_set("pointing", is_pointing));
  if (settings.orders_by == OrdersBy::pointing) {
    json.key("helper_keys").begin_object().field("red", helper_keys.red.hex());
    json.field("white", helper_keys.white.hex()).end_object();
  }
  if (match) {
    json.key("match").begin_object().field("game", match->rules().id);
    json.field("options", match->options()).field("credits", match->credits()).end_object();
  }
  return {code, json.end_object().take(), keeping()};
}

StepRecord RoomState::record(const Frame& frame) const {
  JsonWriter json;
  describe(json.begin_object(), frame);
  if (frame.step.index == 0) {
    json.field("game", match->rules().id).field("options", match->options());
  }
  return {code, games, frame.step.index, json.end_object().take(), frame.checkpoint};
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

Keeping RoomState::keeping() const {
  if (!ever_joined) {
    return Keeping::unjoined;
  }
  return settings.keep ? Keeping::for_long : Keeping::joined;
}

bool RoomState::takes_ready() const {
  return pauses ? pauses.reason() != PauseReason::referee : status() != RoomStatus::playing;
}

bool RoomState::captains_share_phone() const {
  const auto both = roster.captains();
  return both.size() == 2 && both[0].phone && both[0].phone == both[1].phone;
}

bool RoomState::has_walks(const Seat& seat) const {
  if (settings.played_on == PlayedOn::screens || seat.is_captain || seat.is_absent ||
      (seat.is_bot() && settings.captains > 0)) {
    return false;
  }
  return !match || settings.has_time_to_walk() ||
         (settings.played_on == PlayedOn::table && settings.pace != Pace::instant);
}

Player RoomState::player_of(PieceId piece) const {
  const Seat& seat = roster.player_of(piece);
  return {seat.id, seat.name, seat.side, seat.is_bot(), seat.is_captain};
}

std::vector<Player> RoomState::players() const {
  std::vector<Player> players(roster.cast().size());
  std::ranges::generate(
      players, [&, piece = 0]() mutable { return player_of(static_cast<PieceId>(piece++)); });
  return players;
}

PerSide<int> RoomState::waiting() const {
  PerSide<int> counts{static_cast<int>(roster.line(Side::red).size()),
                      static_cast<int>(roster.line(Side::white).size())};
  const int larger = std::max(counts.red, counts.white);
  const bool has_no_lines = roster.captains().size() == 2 && larger < min_side_count;
  if (settings.captains > 0 || has_no_lines) {
    const int full = std::max(settings.full_side(), larger);
    return {full, full};
  }
  for (const Seat& captain : roster.captains()) {
    counts[captain.side] = larger;
  }
  return counts;
}

Grid RoomState::grid() const {
  if (settings.grid) {
    return *settings.grid;
  }
  const Lineup wanted = lineup();
  return laid_out && !wanted.grid ? *laid_out : wanted.grid_for(waiting());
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

std::vector<Square> RoomState::starts() const {
  const PerSide<std::vector<Square>> squares{starting_squares(Side::red),
                                             starting_squares(Side::white)};
  PerSide<std::size_t> ranks;
  std::vector<Square> starts;
  for (const Seat& seat : roster.seats()) {
    const bool fits = seat.is_in_line() && ranks[seat.side] < squares[seat.side].size();
    starts.push_back(fits ? squares[seat.side][ranks[seat.side]++] : Square::none);
  }
  return starts;
}

void write_json(JsonWriter& json, const Score& score) {
  json.begin_object().field("red", score.red).field("white", score.white);
  json.field("draws", score.draws).end_object();
}

}  // namespace livingboard
