#include "swarm/rehearsal.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "common/steady_now.hpp"

namespace livingboard::swarm {
namespace {

using namespace std::chrono_literals;

constexpr Duration retry_time = 200ms;
constexpr Duration busy_retry_time = 2s;
constexpr Duration watch_period = 500ms;
/// A server that has never answered is most likely not there, so it gets less patience.
constexpr Duration first_answer_time = 3s;

constexpr unsigned first_error_status = 300;
constexpr int captain_count = 2;

std::optional<ErrorCode> refusal_in(const HttpAnswer& answer) {
  const auto code =
      read_json(answer.body, [](JsonValue error) { return error["code"].as<ErrorCode>(); });
  return code ? std::optional{*code} : std::nullopt;
}

/// The server is throttling this address, or is about to stop.
bool will_pass(std::optional<ErrorCode> refusal) {
  return refusal == ErrorCode::too_many_rooms || refusal == ErrorCode::too_many_attempts ||
         refusal == ErrorCode::not_now;
}

std::vector<Frame> read_history(JsonValue replay) {
  std::vector<Frame> history;
  View view;
  for (const JsonValue& frame : replay["frames"].items()) {
    view.merge(frame);
    history.push_back(view.frame.value_or(Frame{}));
  }
  return history;
}

}  // namespace

Rehearsal::Rehearsal(Network& network, const Options& options, std::uint64_t seed,
                     std::function<void()> on_end)
    : options_(options),
      on_end_(std::move(on_end)),
      venue_{.network = network,
             .seed = seed,
             .has_captains = options.captains,
             .changed = [this] { on_change(); },
             .fail = [this](const std::string& why) { fail(why); }} {}

void Rehearsal::begin() {
  JsonWriter body;
  body.begin_object().field("game", options_.game).field_if_set("host_key", options_.host_key);
  if (options_.captains) {
    body.key("settings").begin_object().field("captains", captain_count);
    body.field("size", grid_filled_by(options_.players).value().size());
    body.field("pace", Pace::instant).end_object();
  }
  deadline_ = steady_now() + options_.patience;
  ask("/api/rooms", body.end_object().take(), [this](JsonValue room) { gather(room); });
  keep_watch();
}

void Rehearsal::add_to(Report& report) const {
  if (!venue_.code.empty()) {
    report.codes.push_back(venue_.code);
  }
  if (error_.empty()) {
    ++report.games_finished;
  } else {
    report.errors.push_back(error_);
  }
  report.rounds += venue_.ledger.rounds();
  report.lost += venue_.ledger.lost();
}

void Rehearsal::ask(const std::string& path, const std::string& body,
                    const std::function<void(JsonValue)>& read) {
  const auto again = [=, this] { ask(path, body, read); };
  venue_.network.request(path, body, [=, this](const Result<HttpAnswer, std::string>& answer) {
    if (stage_ == Stage::ended) {
      return;
    }
    if (!answer) {
      silence_cause_ = answer.error();
      if (stage_ == Stage::creating) {
        deadline_ = std::min(deadline_, steady_now() + first_answer_time);
      }
      venue_.network.after(retry_time, again);
      return;
    }
    deadline_ = steady_now() + options_.patience;
    if (answer->status >= first_error_status && will_pass(refusal_in(*answer))) {
      deadline_ += busy_retry_time;
      venue_.network.after(busy_retry_time, again);
    } else if (answer->status >= first_error_status || !visit_json(answer->body, read)) {
      take_refusal(*answer);
    }
  });
}

void Rehearsal::take_refusal(const HttpAnswer& answer) {
  const auto code = refusal_in(answer);
  if (!code) {
    fail("the answer (HTTP " + std::to_string(answer.status) + ") is not a Living Board server's");
    return;
  }
  if (*code == ErrorCode::unknown_room) {
    venue_.ledger.room_is_gone();
  } else if (*code == ErrorCode::not_found) {
    venue_.ledger.audit_steps({});
  }
  fail("a request was refused (" + std::string{name_of(*code)} + ")");
}

void Rehearsal::gather(JsonValue new_room) {
  referee_.emplace(venue_, new_room["referee_key"].as<std::string>(), phones_);
  venue_.code = new_room["code"].as<std::string>();
  stage_ = Stage::playing;
  referee_->connect();
  const int phone_count = options_.captains ? captain_count : options_.players;
  for (int number = 1; number <= phone_count; ++number) {
    phones_.emplace_back(venue_, number).connect();
  }
}

void Rehearsal::on_change() {
  if (stage_ != Stage::playing || !referee_) {
    return;
  }
  if (referee_->view().status == RoomStatus::over) {
    audit();
  } else {
    referee_->act();
  }
}

void Rehearsal::audit() {
  stage_ = Stage::auditing;
  const std::string room_path = "/api/rooms/" + venue_.code;
  ask(room_path, "", [this, room_path](JsonValue public_view) {
    View view;
    view.merge(public_view);
    venue_.ledger.audit_seats(view.roster);
    ask(room_path + "/games/1", "", [this](JsonValue replay) {
      venue_.ledger.audit_steps(read_history(replay));
      end();
    });
  });
}

void Rehearsal::keep_watch() {
  if (stage_ == Stage::ended) {
    return;
  }
  const Instant now = steady_now();
  if (std::exchange(entries_seen_, venue_.ledger.entries()) != venue_.ledger.entries()) {
    deadline_ = now + options_.patience;
  }
  if (now >= deadline_) {
    const bool is_connected = referee_ && referee_->is_online();
    fail(is_connected ? "the game has stopped moving"
                      : "no server answers at http://" + options_.server.authority +
                            (stage_ == Stage::playing ? "" : " (" + silence_cause_ + ")"));
    return;
  }
  if (referee_) {
    referee_->check(now);
  }
  for (Phone& phone : phones_) {
    phone.check(now);
  }
  venue_.network.after(watch_period, [this] { keep_watch(); });
}

void Rehearsal::fail(const std::string& why) {
  if (stage_ != Stage::ended) {
    error_ = (venue_.code.empty() ? "Cannot create a room" : "Gave up room " + venue_.code) + ": " +
             why + ".";
    end();
  }
}

void Rehearsal::end() {
  stage_ = Stage::ended;
  if (referee_) {
    referee_->leave();
  }
  for (Phone& phone : phones_) {
    phone.leave();
  }
  on_end_();
}

}  // namespace livingboard::swarm
