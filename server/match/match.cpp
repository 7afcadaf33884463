#include "match/match.hpp"

#include <algorithm>
#include <ranges>

#include "common/json_writer.hpp"

namespace livingboard {
namespace {

Event stay_event(const Board& board, PieceId piece, Reason reason) {
  return {.kind = EventKind::stay, .piece = piece, .reason = reason, .square = board[piece].square};
}

/// Reading events is nearly all the cost of opening a room, so this goes from the newest frame back
/// and leaves them out once they can be nobody's last instruction. A frame begins with its step,
/// whose last field they are.
Result<std::deque<Step>> read_steps(std::span<const StepRecord> records, const Board& board) {
  PieceList untold = board.pieces();
  const auto is_in = [&](PieceId piece) { return board[piece].is_in(); };
  std::deque<Step> steps;
  for (const StepRecord& record : std::views::reverse(records)) {
    const std::string& frame = record.frame;
    const bool is_needed = steps.empty() || std::ranges::any_of(untold, is_in) ||
                           (!untold.empty() && frame.find(R"("kind":"out")") != std::string::npos);
    auto step = read_json(is_needed ? frame : frame.substr(0, frame.find('[')) + "[]}}",
                          [](JsonValue saved) { return Step::read(saved["step"]); });
    if (!step) {
      return step.error();
    }
    for (const Event& event : step->events) {
      if (!board.has(event.piece)) {
        return Error{ErrorCode::unreadable_room};
      }
      if (event.is_instruction()) {
        remove_from(untold, event.piece);
      }
    }
    steps.push_front(std::move(*step));
  }
  return steps;
}

}  // namespace

Match::Match(Terms terms, Opening opening, PromptId prompt) : Match(std::move(terms)) {
  game_ = std::move(opening.game);
  open_prompt({.cause = Act::start, .events = std::move(opening.events)}, prompt);
}

Result<Match> Match::load(Terms terms, std::span<const StepRecord> steps) {
  const Error unreadable{ErrorCode::unreadable_room};
  Match match{std::move(terms)};
  if (steps.empty() || !match.restore(steps.back().state)) {
    return unreadable;
  }
  const Board& board = match.game_->board();
  const auto has_player = [&](PieceId piece) { return match.credits().has(piece); };
  const auto read = read_steps(steps, board);
  if (!read || !std::ranges::all_of(board.pieces(), has_player)) {
    return unreadable;
  }
  match.next_index_ = steps.front().index;
  for (std::size_t place = 0; place < steps.size(); ++place) {
    if ((*read)[place].index != match.next_index_) {
      return unreadable;
    }
    match.remember((*read)[place], steps[place].state);
  }
  match.make_frame(read->back());
  // Whoever was last told something before these steps has stood still since.
  for (const PieceId piece : board.standing()) {
    if (Instruction& last = match.told_[to_number(piece)].last; last.step < 0) {
      last = {stay_event(board, piece, Reason::stayed), std::max(steps.front().index - 1, 0)};
    }
  }
  return match;
}

int Match::undoable() const {
  return next_index_ < max_steps ? static_cast<int>(checkpoints_.size()) - 1 : 0;
}

int Match::steps_back_to(Side side) const {
  const auto is_of_side = [&](PieceId piece) { return game_->board()[piece].side == side; };
  const int reach = game_->prompt().manner == Manner::by_sides ? 0 : undoable();
  for (int steps = 1; steps <= reach; ++steps) {
    const auto prompt = read_json(checkpoints_[undoable() - steps].json, [&](JsonValue saved) {
      return rules().load(saved["game"], options())->prompt();
    });
    if (!prompt || prompt->manner == Manner::by_sides) {
      break;
    }
    if (std::ranges::any_of(prompt->asked, is_of_side)) {
      return steps;
    }
  }
  return 0;
}

bool Match::has_sound_history() const {
  const Board& board = game_->board();
  Match trial{terms_};
  return std::ranges::all_of(checkpoints_, [&](const Checkpoint& earlier) {
    if (!trial.restore(earlier.json)) {
      return false;
    }
    const Board& then = trial.game_->board();
    return then.grid().size() == board.grid().size() &&
           std::ranges::all_of(both_sides,
                               [&](Side side) { return then.pieces(side) == board.pieces(side); });
  });
}

Status Match::play(std::span<const Answer> answers, PromptId next) {
  const Question question = game_->prompt().question;
  auto events = game_->play(answers);
  if (!events) {
    return events.error();
  }
  for (const Event& event : *events) {
    for (const PieceId doer : event.others) {
      if (const auto deed = rules().deed(event, doer, game_->board())) {
        ++tallies_[doer][to_number(*deed)];
      }
    }
  }
  open_prompt({.cause = question, .events = std::move(*events)}, next);
  return Done{};
}

Status Match::correct(const Correction& correction, PromptId next) {
  if (correction.it && !rules().has_it) {
    return Error{ErrorCode::not_now};
  }
  auto events = game_->correct(correction);
  if (!events) {
    return events.error();
  }
  open_prompt({.cause = Act::correction, .events = std::move(*events)}, next);
  return Done{};
}

Status Match::undo(int steps, PromptId next) {
  if (steps > undoable()) {
    return Error{ErrorCode::nothing_to_undo};
  }
  const Board before = game_->board();
  if (!restore(checkpoints_[undoable() - steps].json)) {
    return Error{ErrorCode::unreadable_room};
  }
  terms_.credits.take_back(tallies_);
  // Those who need not move are told so too: they may still be walking on an earlier word.
  const Board& after = game_->board();
  Events events = differences(before, after, Reason::undo);
  for (const PieceId piece : after.standing()) {
    if (after[piece].square == before[piece].square) {
      events.push_back(stay_event(after, piece, Reason::undo));
    }
  }
  open_prompt({.cause = Act::undo, .events = std::move(events), .undone = steps}, next);
  return Done{};
}

void Match::stop(Ending ending, PromptId next) {
  game_->stop(ending);
  open_prompt({.cause = Act::end}, next);
}

void Match::end_with(Verdict verdict, PromptId next) {
  game_->end_with(verdict);
  open_prompt({.cause = Act::end}, next);
}

void Match::note(Act act, std::span<const Recast> pieces) {
  Step step{.cause = act, .piece = pieces.front().piece};
  for (const auto& [piece, player] : pieces) {
    terms_.credits.change(piece, player, tallies_[piece]);
    if (const Piece& taken = game_->board()[piece]; act == Act::substitution && taken.is_in()) {
      step.events.push_back({.kind = EventKind::go,
                             .piece = piece,
                             .reason = Reason::referee,
                             .square = taken.square});
    }
  }
  // The last step that there is room for is kept for the ending.
  if (next_index_ + 1 < max_steps) {
    add(std::move(step));
  }
}

Status Match::restore(std::string_view checkpoint) {
  return visit_json(checkpoint, [&](JsonValue saved) {
    auto game = rules().load(saved["game"], options());
    saved.require(game->verdict() || !game->prompt().asked.empty());
    const PieceList pieces = game->board().pieces();
    PerPiece<Tally> tallies;
    for (std::size_t deed = 0; deed < enum_names<Deed>.size(); ++deed) {
      const auto counts = saved[enum_names<Deed>[deed]].as<std::vector<int>>();
      saved.require(counts.size() == pieces.size());
      for (const PieceId piece : pieces) {
        tallies[piece][deed] = counts[to_number(piece)];
      }
    }
    prompt_ = saved["prompt"].as<PromptId>();
    game_ = std::move(game);
    tallies_ = tallies;
  });
}

std::string Match::checkpoint() const {
  JsonWriter json;
  game_->save(json.begin_object().field("prompt", prompt_).key("game"));
  for (std::size_t deed = 0; deed < enum_names<Deed>.size(); ++deed) {
    json.key(enum_names<Deed>[deed]).begin_array();
    for (const PieceId piece : game_->board().pieces()) {
      json.value(tallies_[piece][deed]);
    }
    json.end_array();
  }
  return json.end_object().take();
}

void Match::open_prompt(Step step, PromptId next) {
  if (next_index_ + 1 >= max_steps) {
    game_->stop(Ending::too_long);
  }
  prompt_ = next;
  add(std::move(step));
}

void Match::add(Step step) {
  step.index = next_index_;
  remember(step, checkpoint());
  make_frame(std::move(step));
  queue_.push_back(latest_);
}

void Match::remember(const Step& step, std::string checkpoint) {
  // An undo or a change of player takes the place of the checkpoint at which it leaves the game.
  const std::size_t replaced = step.piece || step.undone > 0 ? step.undone + 1UL : 0;
  checkpoints_.resize(checkpoints_.size() - std::min(replaced, checkpoints_.size()));
  checkpoints_.push_back({step.index, std::move(checkpoint)});
  while (checkpoints_.front().step + recent_steps <= step.index) {
    checkpoints_.pop_front();
  }

  next_index_ = step.index + 1;
  opened_at_ = step.piece ? opened_at_ : step.index;
  told_.resize(game_->board().pieces().size());
  for (const Event& event : step.events) {
    if (Told& told = told_[to_number(event.piece)]; event.is_instruction()) {
      told.last = {event, step.index};
      if (event.kind != EventKind::stay) {
        told.move = told.last;
      }
    }
  }
}

void Match::make_frame(Step step) {
  const bool has_players = step.piece || step.index == 0;
  std::string whole_step = step_json(step, Detail::all);
  latest_ = std::make_shared<const Frame>(Frame{std::move(step), std::move(whole_step),
                                                position_json(), has_players ? players_json() : "",
                                                checkpoints_.back().json});
}

std::string Match::position_json() const {
  JsonWriter json;
  describe(json.begin_object().field("number", terms_.number), game_->board());
  game_->describe(json.field("undoable", undoable()));
  if (const auto verdict = game_->verdict()) {
    json.key("result").begin_object().field("winner", verdict->winner);
    json.field("reason", verdict->ending).key("tally").begin_array();
    for (const PieceId piece : game_->board().pieces()) {
      describe(json.begin_object(), tallies_[piece]);
      json.end_object();
    }
    credits().describe(json.end_array(), tallies_);
    json.end_object();
  }
  return json.end_object().take();
}

std::string Match::players_json() const {
  JsonWriter json;
  json.begin_array();
  for (const PieceId piece : game_->board().pieces()) {
    const Player& player = credits().player(piece);
    json.begin_object().field("name", player.name).field("side", game_->board()[piece].side);
    json.field("bot", player.is_bot).field_if_set("captain", player.is_captain).end_object();
  }
  return json.end_array().take();
}

}  // namespace livingboard
