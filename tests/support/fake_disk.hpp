#pragma once

#include <functional>
#include <map>
#include <memory>

#include "ports/clock.hpp"
#include "ports/store.hpp"

namespace livingboard::test {

/// A store whose commits reach the disk only when the test says so.
class FakeDisk final : public Store {
 public:
  struct Stored {
    RoomRecord room;
    /// By game, then by index.
    std::map<int, std::map<int, StepRecord>> games;
    Instant used;
    bool is_walking = false;
  };

  explicit FakeDisk(const Clock& clock) : clock_(clock) {}

  void commit(std::shared_ptr<const std::vector<Record>> records,
              std::function<void(bool saved)> done) override;
  Result<std::optional<StoredRoom>> load(RoomCode code) override;
  Status read_frames(RoomCode code, int game,
                     const std::function<bool(std::string_view)>& visit) override;
  ExpiredRooms expired(const KeepTimes& times, std::optional<RoomCode> from) override;
  bool has_steps_to_erase() const override { return erasures_left > 0; }
  void erase_some_steps() override { --erasures_left; }

  bool is_committing() const { return pending_ != nullptr; }
  /// Makes the commit that is under way safe, unless the disk is full, and tells nobody.
  void sync();
  /// Syncs, and tells the hub.
  void finish_commit();
  /// Discards what was not synced.
  void lose_power();

  bool is_full = false;
  /// Whether the hub's latest news of the disk was a refusal.
  bool has_refused = false;
  int commits = 0;
  /// How many calls of `erase_some_steps` it wants.
  int erasures_left = 0;
  /// How many steps and frames it has handed out.
  int steps_read = 0;
  /// Called before frames are read, and may throw.
  std::function<void()> before_read;
  std::map<RoomCode, Stored> rooms;

 private:
  const Clock& clock_;
  std::shared_ptr<const std::vector<Record>> pending_;
  std::function<void(bool)> done_;
};

}  // namespace livingboard::test
