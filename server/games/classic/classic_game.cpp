#include "games/classic/classic_game.hpp"

#include "games/classic/strength.hpp"
#include "games/saving.hpp"

namespace livingboard::classic {

ClassicGame::ClassicGame(const Position& start, const Options& options)
    : position_(start), forced_capture_(options.flag("forced_capture")) {
  if (options.flag("draws")) {
    draws_.emplace().restart(start.board, start.turn);
  }
  verdict_ = decided();
}

ClassicGame::ClassicGame(JsonValue saved, const Options& options)
    : ClassicGame(Position{Board::read(saved["board"]), saved["turn"].as<Side>()}, options) {
  if (draws_) {
    draws_ = Draws::read(saved["draws"]);
  }
  verdict_ = read_verdict(saved);
}

Prompt ClassicGame::prompt() const {
  return verdict_ ? Prompt{} : Prompt{Question::move, Manner::by_hands, turn_wait, turn().movers()};
}

Choices ClassicGame::choices(PieceId piece) const {
  const bool may_move = !verdict_ && board().has(piece) && board()[piece].is_in() &&
                        board()[piece].side == position_.turn;
  return may_move ? turn().moves(piece) : Choices{};
}

Result<Events> ClassicGame::play(std::span<const Answer> answers) {
  if (const Status status = check(answers, Manner::by_hands); !status) {
    return status.error();
  }
  const auto& [piece, move] = answers.front();
  const Piece mover = board()[piece];
  Events events;
  make_move(position_.board, piece, move, events);
  position_.turn = opponent(position_.turn);
  if (draws_) {
    draws_->note(mover, move, board());
  }
  verdict_ = decided();
  return events;
}

Result<Events> ClassicGame::correct(const Correction& correction) {
  if (verdict_) {
    return Error{ErrorCode::not_now};
  }
  const auto wanted = edited(board(), correction.pieces);
  if (!wanted) {
    return wanted.error();
  }
  ClassicGame next = *this;
  next.position_ = {*wanted, correction.turn.value_or(position_.turn)};
  Events events = differences(board(), *wanted, Reason::referee);
  for (const Side side : both_sides) {
    crown_far_row(next.position_.board, side, events);
  }
  if (next.draws_) {
    next.draws_->restart(next.board(), next.position_.turn);
  }
  if (next.decided()) {
    return Error{ErrorCode::impossible_position, "game_decided"};
  }
  *this = std::move(next);
  return events;
}

void ClassicGame::stop(Ending ending) {
  verdict_ = verdict_.value_or(Verdict{Winner::draw, ending});
}

void ClassicGame::describe(JsonWriter& json) const {
  json.field("turn", position_.turn);
  json.field_if_set("must_capture", verdict_ ? PieceList{} : turn().bound());
}

void ClassicGame::save(JsonWriter& json) const {
  json.begin_object().field("board", board()).field("turn", position_.turn);
  save_verdict(json.field_if_set("draws", draws_), verdict_);
  json.end_object();
}

std::unique_ptr<Game> ClassicGame::clone() const {
  return std::make_unique<ClassicGame>(*this);
}

std::unique_ptr<Game> ClassicGame::seen_by(PieceId /*piece*/, std::uint64_t /*seed*/) const {
  return clone();
}

int ClassicGame::advantage(Side side) const {
  return lead_of(board(), side);
}

int ClassicGame::appraise(Side side) const {
  return appraisal(board(), side);
}

std::optional<Verdict> ClassicGame::decided() const {
  for (const Side side : both_sides) {
    if (board().count(side) == 0) {
      return Verdict{win_for(opponent(side)), Ending::none_left};
    }
  }
  if (turn().movers().empty()) {
    return Verdict{win_for(opponent(position_.turn)), Ending::no_move};
  }
  const auto draw = draws_ ? draws_->due() : std::nullopt;
  return draw ? std::optional{Verdict{Winner::draw, *draw}} : std::nullopt;
}

}  // namespace livingboard::classic
