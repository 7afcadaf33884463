#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/result.hpp"
#include "common/time.hpp"
#include "protocol/room_code.hpp"
#include "protocol/vocabulary.hpp"

namespace livingboard {

/// A room's seats, settings and score. It replaces the room's earlier record.
struct RoomRecord {
  RoomCode code;
  std::string json;
  Keeping keeping = Keeping::unjoined;
};

/// One step of a game's history. Steps are only ever added.
struct StepRecord {
  RoomCode code;
  int game = 0;
  int index = 0;
  /// What everyone saw: one frame of the replay.
  std::string frame;
  /// What it takes to play on from here.
  std::string state;
};

/// Whether people are on their way to their squares. It changes twice in each round, which is too
/// often to write a `RoomRecord`.
struct WalkRecord {
  RoomCode code;
  bool is_walking = false;
};

/// Removes a room with all its steps.
struct Erasure {
  RoomCode code;
};

using Record = std::variant<RoomRecord, StepRecord, WalkRecord, Erasure>;

/// Opening a room takes no more than so many steps, however long its game.
inline constexpr int recent_steps = 100;

struct StoredRoom {
  std::string json;
  /// The last `recent_steps` of its highest-numbered game, in order.
  std::vector<StepRecord> steps;
  bool is_walking = false;
  /// Since its last use.
  Duration unused_for{0};
};

/// For each `Keeping`, how long a room may go unused.
using KeepTimes = std::array<Duration, enum_names<Keeping>.size()>;

struct ExpiredRooms {
  std::vector<RoomCode> codes;
  /// The first room that was not looked at.
  std::optional<RoomCode> next;
};

/// Where rooms outlast the process. Calls are made on the event loop.
/// Reads see all that was committed, and fail with `unreadable_room`.
class Store {
 public:
  virtual ~Store() = default;

  /// Applies `records` in order, all or none, without blocking. Later, on the loop, `done` learns
  /// whether they are now safe against a power loss. Only one commit is under way at a time, and
  /// applying the same records twice is harmless. A room record or a step is a use of its room.
  virtual void commit(std::shared_ptr<const std::vector<Record>> records,
                      std::function<void(bool saved)> done) = 0;

  virtual Result<std::optional<StoredRoom>> load(RoomCode code) = 0;
  /// Shows the frames of one game to `visit`, in order, until it returns false. This alone is
  /// called beside the loop, by one thread.
  virtual Status read_frames(RoomCode code, int game,
                             const std::function<bool(std::string_view)>& visit) = 0;
  /// Looks at a few rooms, from the first or `from`, for those unused for longer than they are
  /// kept.
  virtual ExpiredRooms expired(const KeepTimes& times, std::optional<RoomCode> from) = 0;

  /// An erased room is gone at once, but a large one leaves steps behind.
  virtual bool has_steps_to_erase() const = 0;
  /// Removes a few of them, without blocking.
  virtual void erase_some_steps() = 0;
};

}  // namespace livingboard
