#include "match/match.hpp"

#include <algorithm>
#include <utility>

#include "common/json_writer.hpp"

namespace livingboard {
namespace {

Step read_step(JsonValue frame) {
  const JsonValue saved = frame["step"];
  Step step{.index = saved["index"].as<int>(),
            .cause = saved["cause"].as<Cause>(),
            .piece = saved.optional<PieceId>("piece"),
            .undone = saved.optional<int>("undone").value_or(0)};
  for (const JsonValue& event : saved["events"].items()) {
    step.events.push_back(Event::read(event));
  }
  return step;
}

void count(const Events& events, const Board& board, PerPiece<Tally>& tallies) {
  for (const Event& event : events) {
    for (const PieceId cause : event.others) {
      tallies[cause].tags += event.reason == Reason::tagged ? 1 : 0;
      const bool is_taken = event.reason == Reason::jumped || event.reason == Reason::captured;
      tallies[cause].jumps += is_taken && board[cause].side != board[event.piece].side ? 1 : 0;
    }
  }
}

}  // namespace

Match::Match(const Rules& rules, Options options, Opening opening, PromptId prompt)
    : Match(rules, std::move(options)) {
  game_ = std::move(opening.game);
  add_step({.cause = Cause::start, .events = std::move(opening.events)}, prompt);
}

Result<Match> Match::load(const Rules& rules, Options options, std::span<const StepRecord> steps) {
  const Error unreadable{ErrorCode::unreadable_room};
  Match match{rules, std::move(options)};
  if (steps.empty() || !match.restore(steps.back().state)) {
    return unreadable;
  }
  const auto is_known = [&](const Event& event) { return match.game_->board().has(event.piece); };
  for (const StepRecord& record : steps) {
    auto step = read_json(record.frame, read_step);
    if (!step || step->index != match.last_step_.index + 1 ||
        step->undone > std::max(match.undoable(), 0) ||
        !std::ranges::all_of(step->events, is_known)) {
      return unreadable;
    }
    match.checkpoint_ = record.state;
    match.remember(std::move(*step));
  }
  if (match.checkpoints_.empty()) {
    return unreadable;
  }
  return match;
}

Status Match::play(std::span<const Answer> answers, PromptId next) {
  const Cause cause = from_name<Cause>(name_of(game_->prompt().question)).value();
  auto events = game_->play(answers);
  if (!events) {
    return events.error();
  }
  count(*events, game_->board(), tallies_);
  add_step({.cause = cause, .events = std::move(*events)}, next);
  return Done{};
}

Status Match::correct(const Correction& correction, PromptId next) {
  auto events = game_->correct(correction);
  if (!events) {
    return events.error();
  }
  add_step({.cause = Cause::correction, .events = std::move(*events)}, next);
  return Done{};
}

Status Match::undo(int steps, PromptId next) {
  if (steps > undoable()) {
    return Error{ErrorCode::nothing_to_undo};
  }
  const Board before = game_->board();
  if (!restore(checkpoints_[undoable() - steps])) {
    return Error{ErrorCode::unreadable_room};
  }
  // Those who need not move are told so too: they may still be walking on an earlier word.
  const Board& after = game_->board();
  Events events = differences(before, after, Reason::undo);
  for (const PieceId piece : after.standing()) {
    if (const Square square = after[piece].square; square == before[piece].square) {
      events.push_back(
          {.kind = EventKind::stay, .piece = piece, .reason = Reason::undo, .square = square});
    }
  }
  add_step({.cause = Cause::undo, .events = std::move(events), .undone = steps}, next);
  return Done{};
}

void Match::stop(PromptId next) {
  game_->stop();
  add_step({.cause = Cause::end}, next);
}

void Match::note(Cause cause, PieceId piece) {
  Step step{.index = last_step_.index + 1, .cause = cause, .piece = piece};
  if (const Piece& taken = game_->board()[piece]; cause == Cause::substitution && taken.is_in()) {
    step.events.push_back(
        {.kind = EventKind::go, .piece = piece, .reason = Reason::referee, .square = taken.square});
  }
  remember(std::move(step));
}

Status Match::restore(std::string_view checkpoint) {
  return visit_json(checkpoint, [&](JsonValue saved) {
    auto game = rules_->load(saved["game"], options_);
    const auto prompt = saved["prompt"].as<PromptId>();
    const auto tags = saved["tags"].as<std::vector<int>>();
    const auto jumps = saved["jumps"].as<std::vector<int>>();
    const PieceList pieces = game->board().pieces();
    saved.require(tags.size() == pieces.size() && jumps.size() == pieces.size());
    saved.require(game->verdict() || !game->prompt().asked.empty());

    game_ = std::move(game);
    prompt_ = prompt;
    for (const PieceId piece : pieces) {
      tallies_[piece] = {tags[to_number(piece)], jumps[to_number(piece)]};
    }
  });
}

void Match::add_step(Step step, PromptId next) {
  prompt_ = next;
  JsonWriter json;
  game_->save(json.begin_object().field("prompt", prompt_).key("game"));
  for (const auto& [name, member] : {std::pair{"tags", &Tally::tags}, {"jumps", &Tally::jumps}}) {
    json.key(name).begin_array();
    for (const PieceId piece : game_->board().pieces()) {
      json.value(tallies_[piece].*member);
    }
    json.end_array();
  }
  checkpoint_ = json.end_object().take();

  step.index = last_step_.index + 1;
  remember(std::move(step));
}

void Match::remember(Step step) {
  if (step.cause == Cause::undo) {
    checkpoints_.resize(checkpoints_.size() - step.undone);
  } else if (!step.piece) {
    checkpoints_.push_back(checkpoint_);
  }
  if (!step.piece) {
    opened_at_ = step.index;
  }
  instructions_.resize(game_->board().pieces().size());
  for (const Event& event : step.events) {
    if (event.is_instruction()) {
      instructions_[to_number(event.piece)] = {event, step.index};
    }
  }
  last_step_ = std::move(step);
}

}  // namespace livingboard
