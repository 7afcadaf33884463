#pragma once

#include <optional>
#include <vector>

#include "protocol/vocabulary.hpp"

namespace livingboard {

class JsonValue;
class JsonWriter;

/// Why a room stands still: for one reason, which a floor check may cover.
class Pauses {
 public:
  /// From a room's record.
  static Pauses read(JsonValue room);
  /// Adds to the open object of a room's record.
  void save(JsonWriter& json) const;

  explicit operator bool() const { return !held_.empty(); }
  /// Of the pause on top, if any.
  std::optional<PauseReason> reason() const;
  std::optional<PauseId> id() const;

  /// A floor check covers another pause, and any other takes the place of all. The one that is on
  /// top already stays as it is.
  void begin(PauseReason wanted);
  /// False if there is no such pause.
  bool end(PauseId pause);
  void end_all() { held_.clear(); }

 private:
  struct Pause {
    PauseReason reason;
    PauseId id;
  };

  std::vector<Pause> held_;
  std::uint32_t last_id_ = 0;
};

}  // namespace livingboard
