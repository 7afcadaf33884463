#include "games/enchanted/state.hpp"

#include "games/saving.hpp"

namespace livingboard::enchanted {
namespace {

/// Release 0.1.0 saved none of this.
void read_history(JsonValue saved, State& state) {
  if (!saved.has("turns")) {
    return;
  }
  const Board& board = state.field.board;
  state.turns = saved["turns"].as<int>();
  state.returns = Returns::read(saved, board);
  const auto moves = saved["moves"].as<std::vector<int>>();
  saved.require(moves.size() == board.pieces().size());
  for (const PieceId piece : board.pieces()) {
    state.moves[piece] = moves[to_number(piece)];
  }
}

void write_history(JsonWriter& json, const State& state) {
  json.field("turns", state.turns).key("moves").begin_array();
  for (const PieceId piece : state.field.board.pieces()) {
    json.value(state.moves[piece]);
  }
  state.returns.save(json.end_array());
}

}  // namespace

State State::read(JsonValue saved, const Deck& deck) {
  State state{.field = {Board::read(saved["board"]), saved["turn"].as<Side>(), {}, &deck},
              .stage = saved["stage"].as<Stage>(),
              .secret = saved.optional<PieceList>("secret").value_or(PieceList{}),
              .coin = saved.optional<Side>("coin"),
              .quiet_turns = saved["quiet_turns"].as<int>(),
              .luck = read_luck(saved),
              .verdict = read_verdict(saved)};
  const Board& board = state.field.board;
  state.chooser = board.read_piece(saved["chooser"]);
  saved.require(!state.is_setting_up() || board.standing().empty());

  const auto powers = saved["powers"].as<Powers>();
  saved.require(powers.size() == board.pieces().size());
  for (const PieceId piece : board.pieces()) {
    const Power power = powers[to_number(piece)];
    saved.require(power == Power::none || deck.has(power));
    state.field.powers[piece] = power;
  }
  read_history(saved, state);
  return state;
}

void write_json(JsonWriter& json, const State& state) {
  const Field& field = state.field;
  json.begin_object().field("board", field.board).field("turn", field.turn);
  json.key("powers").begin_array();
  for (const PieceId piece : field.board.pieces()) {
    json.value(field.powers[piece]);
  }
  json.end_array().field("stage", state.stage).field_if_set("secret", state.secret);
  json.field_if_set("coin", state.coin).field("chooser", state.chooser);
  save_luck(json.field("quiet_turns", state.quiet_turns), state.luck);
  save_verdict(json, state.verdict);
  write_history(json, state);
  json.end_object();
}

}  // namespace livingboard::enchanted
