#include "swarm/device.hpp"

#include <algorithm>
#include <utility>

#include "common/steady_now.hpp"

namespace livingboard::swarm {
namespace {

using namespace std::chrono_literals;

// A little under the server's default of 20 a second, in bursts of 60.
constexpr Duration command_cost = 55ms;
constexpr int command_burst = 40;

constexpr Duration ping_after = 10s;
constexpr Duration give_up_after = 20s;
constexpr Duration first_retry = 50ms;
constexpr int max_retry_factor = 20;

/// The game moved on while the command travelled, as it may for any phone.
bool is_bad_timing(ErrorCode code) {
  return code == ErrorCode::stale_prompt || code == ErrorCode::orders_closed ||
         code == ErrorCode::not_now || code == ErrorCode::paused;
}

int step_index(const View& view) {
  return view.frame ? view.frame->index : -1;
}

}  // namespace

JsonWriter command(std::string_view type) {
  JsonWriter json;
  json.begin_object().field("type", type);
  return json;
}

JsonWriter about(std::string_view type, const OwnSeat& own, const Phase& phase) {
  JsonWriter json = command(type);
  json.field("seat", own.seat).field("prompt", phase.prompt);
  return json;
}

void Device::connect() {
  heard_at_ = steady_now();
  socket_ = venue_.network.open_socket("/api/rooms/" + venue_.code + "/socket",
                                       {.opened = [this] { greet(); },
                                        .received = [this](auto text) { receive(text); },
                                        .closed = [this] { reconnect(); }});
}

void Device::leave() {
  stage_ = Stage::left;
  if (socket_) {
    std::exchange(socket_, {})->close();
  }
}

void Device::act() {
  if (stage_ != Stage::online || awaits_reply_ || is_held_back_) {
    return;
  }
  std::string wanted = wanted_command();
  if (wanted.empty() || wanted == last_sent_) {
    return;
  }
  const Instant now = steady_now();
  if (paid_up_at_ > now + command_cost * command_burst) {
    hold_back(command_cost);
    return;
  }
  paid_up_at_ = std::max(paid_up_at_, now) + command_cost;
  last_sent_ = wanted;
  awaits_reply_ = true;
  socket_->send(std::move(wanted));
}

void Device::check(Instant now) {
  if (socket_ && now - heard_at_ >= give_up_after) {
    reconnect();
  } else if (is_online() && !awaits_reply_ && now - heard_at_ >= ping_after) {
    last_sent_ = command("ping").end_object().take();
    awaits_reply_ = true;
    socket_->send(last_sent_);
  }
}

void Device::greet() {
  JsonWriter hello = command("hello");
  introduce(hello.field("version", protocol_version));
  stage_ = Stage::greeting;
  last_sent_.clear();
  awaits_reply_ = true;
  socket_->send(hello.end_object().take());
}

void Device::reconnect() {
  std::exchange(socket_, {})->close();
  stage_ = Stage::offline;
  failed_attempts_ = std::min(failed_attempts_ + 1, max_retry_factor);
  const Duration wait = first_retry * failed_attempts_;
  venue_.network.after(wait + Duration{jitter_.below(wait.count())}, [this] {
    if (stage_ == Stage::offline) {
      connect();
    }
  });
}

void Device::receive(std::string_view text) {
  heard_at_ = steady_now();
  const Status understood = visit_json(text, [this](JsonValue message) {
    const auto type = message["type"].as<std::string>();
    if (type == "state") {
      take_state(message);
    } else if (type == "ack") {
      awaits_reply_ = false;
      on_ack(message, last_sent_);
    } else if (type == "error") {
      awaits_reply_ = false;
      take_refusal(message["code"].as<ErrorCode>());
    } else if (type == "seat_lost" || type == "bye") {
      if (const auto reason = message["reason"].as<std::string>(); reason != "shutdown") {
        venue_.fail("a device was sent away (" + reason + ")");
      }
    }
  });
  if (!understood) {
    venue_.fail("a message had a bad field (" + understood.error().detail + ")");
  }
  act();
  venue_.changed();
}

void Device::take_state(JsonValue state) {
  const int index_before = step_index(view_);
  const bool was_paused = view_.is_paused;
  view_.merge(state);
  venue_.ledger.saw_history_move(index_before, step_index(view_));
  if (view_.frame) {
    venue_.ledger.saw_step(*view_.frame);
  }
  if (was_paused != view_.is_paused && !awaits_reply_) {
    last_sent_.clear();
  }
  if (stage_ == Stage::greeting) {
    stage_ = Stage::online;
    failed_attempts_ = 0;
    on_snapshot();
  }
}

void Device::take_refusal(ErrorCode code) {
  if (code == ErrorCode::rate_limited && is_online()) {
    last_sent_.clear();
    hold_back(1s);
  } else if (code == ErrorCode::unknown_room) {
    venue_.ledger.room_is_gone();
    venue_.fail("the server no longer has the room");
  } else if (!is_bad_timing(code)) {
    venue_.fail("a command was refused (" + std::string{name_of(code)} + ")");
  }
}

void Device::hold_back(Duration wait) {
  is_held_back_ = true;
  venue_.network.after(wait, [this] {
    is_held_back_ = false;
    act();
  });
}

}  // namespace livingboard::swarm
