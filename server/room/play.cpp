#include "room/play.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "room/guesses.hpp"

namespace livingboard {
namespace {

// With nobody connected, bots play neither at full speed nor for ever.
constexpr Duration unattended_step_time{50};
constexpr int max_unattended_steps = 1'000;

std::optional<Act> change_of_player(const Player& known, const Player& player,
                                    std::optional<SeatId> handed_over) {
  if (player.seat != known.seat) {
    return Act::substitution;
  }
  if (player.seat == handed_over) {
    return Act::hand_over;
  }
  return player != known ? std::optional{Act::rename} : std::nullopt;
}

}  // namespace

Play::Play(RoomState& state, const RoomContext& context, Random& random, Instant now)
    : state_(state),
      context_(context),
      random_(random),
      conductor_(state, context.entropy()),
      walks_(state, context.new_id<WalkId>()),
      now_(now),
      answers_(state, conductor_, walks_, now_) {
  if (state_.pauses.reason() == PauseReason::idle) {
    state_.pauses.end_all();
  }
  interrupt();
  if (state_.clock) {
    state_.clock->skip_to(play_time());
  }
  if (state_.match) {
    prompt_ = match().prompt();
    conductor_.reopen(state_, now);
  }
  Changes unread;
  follow_pauses(unread);
  walks_.update(/*may_have_moved=*/true, now);
}

Effect Play::act(const command::Pause& /*pause*/) {
  if (state_.status() != RoomStatus::playing) {
    return Error{ErrorCode::not_now};
  }
  state_.pauses.begin(PauseReason::referee);
  return Changes{};
}

Effect Play::act(const command::FloorCheck& /*check*/) {
  state_.pauses.begin(PauseReason::floor_check);
  state_.ready.clear();
  return Changes{};
}

Effect Play::act(const command::Resume& resume) {
  if (!resume.pause) {
    state_.pauses.end_all();
    return Changes{};
  }
  return state_.pauses.end(*resume.pause) ? Effect{rearranged()} : Error{ErrorCode::stale_prompt};
}

Effect Play::act(const command::Skip& skip) {
  Phase* const phase = conductor_.phase();
  if (phase == nullptr) {
    return Error{ErrorCode::not_now};
  }
  if ((skip.prompt && skip.prompt != prompt_) || (skip.phase && skip.phase != phase->view().kind)) {
    return Error{ErrorCode::stale_prompt};
  }
  if (state_.pauses) {
    return Error{ErrorCode::paused};
  }
  phase->skip(play_time());
  return Changes{};
}

Effect Play::act(const command::AddTime& add) {
  Phase* const phase = conductor_.phase();
  if (phase == nullptr) {
    return Error{ErrorCode::not_now};
  }
  if (add.total && add.total != phase->view().timer.length) {
    return Error{ErrorCode::stale_prompt};
  }
  return effect_of(phase->extend(std::chrono::seconds{add.seconds}));
}

Effect Play::act(const command::GiveFloor& give) {
  Phase* const phase = conductor_.phase();
  if (state_.roster.find(give.seat) == nullptr) {
    return Error{ErrorCode::unknown_seat};
  }
  if (phase == nullptr) {
    return Error{ErrorCode::not_now};
  }
  const auto piece = state_.roster.piece_of(give.seat);
  return piece ? effect_of(phase->give_floor(*piece, play_time())) : Error{ErrorCode::not_asked};
}

Effect Play::act(const command::Undo& undo) {
  const bool was_over = state_.status() == RoomStatus::over;
  Status status = state_.match ? check_step(undo.step) : Error{ErrorCode::nothing_to_undo};
  if (status) {
    status = match().undo(undo.steps, context_.new_id<PromptId>());
  }
  if (!status) {
    return status.error();
  }
  if (was_over) {
    state_.match_counts = true;
    state_.pauses.end_all();
  }
  return rearranged();
}

Effect Play::act(const command::Correct& correct) {
  const Status status =
      state_.status() == RoomStatus::playing ? check_step(correct.step) : Error{ErrorCode::not_now};
  return effect_of(status ? match().correct(correct.correction, context_.new_id<PromptId>())
                          : status);
}

Effect Play::act(const command::EndGame& end) {
  const Status status =
      state_.status() == RoomStatus::playing ? check_step(end.step) : Error{ErrorCode::not_now};
  if (status) {
    match().stop(Ending::referee, context_.new_id<PromptId>());
  }
  return effect_of(status);
}

Status Play::check_step(std::optional<int> quoted) const {
  const bool is_stale = quoted && quoted != state_.match.value().latest().step.index;
  return is_stale ? Status{Error{ErrorCode::stale_prompt}} : Done{};
}

void Play::interrupt() {
  // The referee's own pause stays theirs to end.
  if (state_.status() == RoomStatus::playing && !state_.pauses) {
    state_.pauses.begin(PauseReason::restart);
    conductor_.freeze(now_);
  }
}

void Play::advise(PromptId prompt, Thoughts thoughts) {
  for (auto& [piece, ideas] : thoughts) {
    if (prompt == prompt_) {
      conductor_.advice().give(piece, std::move(ideas));
    }
  }
}

bool Play::advance(Changes& changes) {
  follow_up(changes);
  if ((is_time_up() || is_step_due()) && !match().has_new_frames()) {
    if (is_time_up()) {
      match().stop(Ending::time_up, context_.new_id<PromptId>());
    } else {
      play_answers(changes);
    }
    follow_up(changes);
  }
  return is_time_up() || is_step_due();
}

Deadline Play::deadline() const {
  return conductor_.has_answers() ? next_unattended_step_ : conductor_.deadline();
}

std::optional<BotJob> Play::take_bot_job() {
  const PieceList pieces = conductor_.advice().take_wishes();
  if (pieces.empty()) {
    return std::nullopt;
  }
  return BotJob{prompt_,
                Puzzle::pose_all(match().game(), pieces, state_.settings.bot_level, random_)};
}

void Play::play_answers(Changes& changes) {
  const Prompt& prompt = conductor_.prompt();
  const std::vector<Answer>& answers = conductor_.phase()->outcome().value();
  const Board before = match().game().board();
  // A phase hands over only what the game itself offered.
  std::ignore = *match().play(answers, context_.new_id<PromptId>());

  changes.rounds += prompt.manner == Manner::in_secret ? 1 : 0;
  if (const auto right = solution(prompt, before, answers, match().latest().step.events)) {
    changes.record |= judge_guesses(state_.roster, prompt_, *right);
  }
  if (state_.clock) {
    state_.clock->note_answered(prompt);
  }
  unattended_steps_ = state_.devices.empty() ? unattended_steps_ + 1 : 0;
  next_unattended_step_ = now_ + unattended_step_time;
}

void Play::follow_up(Changes& changes) {
  run_clock();
  const bool has_stepped = state_.match && match().prompt() != prompt_;
  if (has_stepped) {
    open_prompt(changes);
  }
  follow_clock(changes, has_stepped);
  if (Phase* const phase = conductor_.phase(); phase != nullptr && changes.arrangement) {
    note_new_players(changes);
    phase->follow_holders(play_time());
    if (std::exchange(changes.times, false)) {
      phase->retime(play_time());
    }
  }
  follow_pauses(changes);
  conductor_.advance(now_);
  const bool is_idle = conductor_.is_deserted() || unattended_steps_ >= max_unattended_steps;
  if (is_idle && !state_.pauses && state_.status() == RoomStatus::playing) {
    state_.pauses.begin(PauseReason::idle);
    follow_pauses(changes);
  }
  changes.walking |= state_.is_walking != conductor_.is_walking();
  state_.is_walking = conductor_.is_walking();
  changes.record |= state_.is_pointing != conductor_.is_pointing();
  state_.is_pointing = conductor_.is_pointing();
  if (const bool may_have_moved = has_stepped || changes.arrangement;
      may_have_moved || !changes.hidden_order) {
    walks_.update(may_have_moved, now_);
  }
}

void Play::run_clock() {
  if (state_.clock && conductor_.phase() != nullptr) {
    state_.clock->run_to(play_time());
  } else if (state_.clock) {
    state_.clock->skip_to(play_time());
  }
}

void Play::follow_clock(Changes& changes, bool has_stepped) {
  std::optional<GameClock>& clock = state_.clock;
  const int minutes = state_.settings.minutes;
  if (!state_.match || minutes == 0) {
    clock.reset();
    return;
  }
  if (!clock || clock->minutes() != minutes) {
    clock.emplace(minutes, play_time());
  }
  if (has_stepped) {
    if (match().latest().step.undone > 0) {
      clock->note_undone();
    }
    clock->note_opened(conductor_.prompt());
    changes.record = true;
  }
}

void Play::open_prompt(Changes& changes) {
  if (const Phase* const ended = conductor_.phase()) {
    for (const PieceId piece : ended->lost_orders()) {
      if (const Seat& seat = state_.roster.player_of(piece); !seat.is_bot()) {
        state_.roster.find(seat.id)->drop_order(prompt_);
        changes.record = true;
      }
    }
  }
  const Step& step = match().latest().step;
  if (step.index == 0) {
    conductor_.new_game();
  }
  // A walk that this step cuts short begins again.
  const bool someone_walks =
      conductor_.is_walking() || std::ranges::any_of(step.events, &Event::is_instruction);
  const bool was_playing = conductor_.phase() != nullptr;
  prompt_ = match().prompt();
  conductor_.open(match().game(), someone_walks && state_.settings.has_time_to_walk(), now_);
  if (!was_playing || conductor_.phase() == nullptr) {
    state_.pauses.end_all();
    state_.ready.clear();
    changes.arrangement = true;
  }
}

void Play::note_new_players(Changes& changes) {
  Phase& phase = *conductor_.phase();
  const PieceList lost = phase.lost_orders();
  const auto handed_over = std::exchange(changes.handed_over, std::nullopt);
  // What a captain's pieces go through together is one step.
  std::map<std::pair<Act, Side>, std::vector<Recast>> of_captains;
  for (const PieceId piece : match().game().board().pieces()) {
    const Player known = match().credits().player(piece);
    const Recast recast{piece, state_.player_of(piece)};
    const auto act = change_of_player(known, recast.player, handed_over);
    if (!act) {
      continue;
    }
    if (Seat* const replaced = state_.roster.find(known.seat);
        act == Act::substitution && replaced != nullptr && contains(lost, piece)) {
      replaced->drop_order(prompt_);
    }
    if (act != Act::rename) {
      phase.forget(piece, play_time());
    }
    if (known.is_captain || recast.player.is_captain) {
      of_captains[{*act, recast.player.side}].push_back(recast);
    } else {
      match().note(*act, {&recast, 1});
    }
  }
  for (const auto& [change, pieces] : of_captains) {
    match().note(change.first, pieces);
  }
}

void Play::follow_pauses(Changes& changes) {
  const auto reason = state_.pauses.reason();
  if ((reason == PauseReason::idle || reason == PauseReason::restart) &&
      state_.pauses.id() == pause_ && most_are_ready()) {
    state_.pauses.end_all();
  }
  if (state_.pauses.id() == pause_) {
    return;
  }
  pause_ = state_.pauses.id();
  state_.ready.clear();
  changes.arrangement = true;
  if (state_.pauses) {
    conductor_.freeze(now_);
  } else {
    conductor_.thaw(now_);
    conductor_.note_attention();
    notice();
  }
}

bool Play::most_are_ready() const {
  int connected = 0;
  int ready = 0;
  for (const Seat& seat : state_.roster.seats()) {
    if ((seat.is_captain || state_.roster.piece_of(seat.id)) && state_.devices.is_connected(seat) &&
        !state_.settings.records(seat)) {
      ++connected;
      ready += contains(state_.ready, seat.id) ? 1 : 0;
    }
  }
  return 2 * ready > connected;
}

bool Play::is_step_due() const {
  return conductor_.has_answers() && (!state_.devices.empty() || next_unattended_step_ <= now_);
}

bool Play::is_time_up() const {
  return state_.clock && conductor_.phase() != nullptr && !conductor_.is_walking() &&
         !state_.pauses && state_.clock->ends_before(conductor_.prompt());
}

}  // namespace livingboard
