#pragma once

#include <optional>
#include <vector>

#include "common/result.hpp"
#include "ports/peer.hpp"
#include "protocol/replies.hpp"

namespace livingboard {

struct Delivery {
  ClientId client{};
  Message message;
  bool then_close = false;
};

/// What a command has changed, for `Room` to follow up. New steps and what a phase has noted need
/// no mention: those are always looked for.
struct Changes {
  /// The settings, the seats, the score or a pause: to be stored, and told to all.
  bool arrangement = false;
  /// Something to be stored, which not all are told.
  bool record = false;
  /// A walk has begun or ended.
  bool walking = false;
  /// The pace or the times.
  bool times = false;
  /// Nothing that anyone can see, so there is nothing to follow up.
  bool is_silent = false;
  /// How many simultaneous rounds were revealed.
  int rounds = 0;

  std::optional<SeatId> handed_over;

  /// Its sender knows of it from the acknowledgement, and it is news only to whoever starts the
  /// count.
  struct HiddenOrder {
    ClientId sender{};
    SeatId seat{};
    int choice = 0;
  };
  std::optional<HiddenOrder> hidden_order;
  /// A captain who has given hidden orders. It is told of its pieces whether or not they differ
  /// from the last, so that not even the number of messages depends on them.
  std::optional<ClientId> ordering_captain;

  /// These go out ahead of the new state, and the acknowledgement after it.
  std::vector<Delivery> notices;
  Ack ack;
};

using Effect = Result<Changes>;

/// For a command that changes only the phase or the match.
inline Effect effect_of(const Status& status) {
  return status ? Effect{Changes{}} : status.error();
}

inline Changes rearranged() {
  return {.arrangement = true};
}

}  // namespace livingboard
