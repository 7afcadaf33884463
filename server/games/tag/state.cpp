#include "games/tag/state.hpp"

#include "games/saving.hpp"

namespace livingboard::tag {
namespace {

Chase read_chase(JsonValue saved, const Board& board) {
  const auto piece = [&](std::string_view name) {
    const auto id = saved.find(name);
    return id ? std::optional{board.read_piece(*id)} : std::nullopt;
  };
  return {.side = saved["side"].as<Side>(),
          .it = piece("it"),
          .barred = piece("barred"),
          .fuse = saved["fuse"].as<int>(),
          .inherited = saved["inherited"].as<bool>()};
}

/// Whether the rules can go on from here.
bool is_playable(const State& state) {
  const bool has_it = state.it() && state.board[*state.it()].is_in();
  switch (state.awaiting) {
    case Question::move:
      return !state.chase;
    case Question::tag:
      return state.board[state.tagger].is_in() && (has_it || !state.chase);
    case Question::extra:
      return state.board[state.tagger].is_in() && has_it;
    case Question::orders:
      return has_it;
    default:
      return false;
  }
}

}  // namespace

std::optional<PieceId> State::barred() const {
  return chase && chase->barred && board[*chase->barred].is_in() ? chase->barred : std::nullopt;
}

State State::read(JsonValue saved, const Variant& variant) {
  State state{.variant = variant, .board = Board::read(saved["board"])};
  state.luck = read_luck(saved);
  state.awaiting = saved["awaiting"].as<Question>();
  state.tagger = state.board.read_piece(saved["tagger"]);
  state.verdict = read_verdict(saved);
  state.turn = saved["turn"].as<Side>();
  state.draws = Draws::read(saved["draws"]);
  if (const auto chase = saved.find("chase")) {
    state.chase = read_chase(*chase, state.board);
  }
  state.rounds = saved["rounds"].as<int>();
  state.extra_fuse = saved.optional<std::uint8_t>("extra_fuse").value_or(0);
  state.returns = Returns::read(saved, state.board);
  saved.require(state.verdict || is_playable(state));
  return state;
}

void write_json(JsonWriter& json, const State& state) {
  json.begin_object().field("board", state.board);
  save_luck(json, state.luck);
  json.field("awaiting", state.awaiting).field("tagger", state.tagger);
  save_verdict(json, state.verdict);
  json.field("turn", state.turn).field("draws", state.draws);
  if (const auto& chase = state.chase) {
    json.key("chase").begin_object().field("side", chase->side);
    json.field("it", chase->it).field("barred", chase->barred);
    json.field("fuse", chase->fuse).field("inherited", chase->inherited).end_object();
  }
  json.field("rounds", state.rounds).field_if_set("extra_fuse", state.extra_fuse);
  state.returns.save(json);
  json.end_object();
}

}  // namespace livingboard::tag
