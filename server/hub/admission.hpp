#pragma once

#include <optional>
#include <string_view>

#include "hub/directory.hpp"
#include "hub/throttle.hpp"

namespace livingboard {

/// Decides who may create a room, and who may learn that one exists.
class Admission {
 public:
  /// `context` and `directory` must outlive this. With an empty `host_key`, anyone may host.
  Admission(const RoomContext& context, Directory& directory, std::string_view host_key);

  bool needs_host_key() const { return host_key_.has_value(); }

  /// `body` is that of POST /api/rooms.
  Result<RoomCode> create(std::string_view body, const Caller& caller, Digest key, Instant now);

  /// `body` is that of POST /api/saved-room. Gives the file in it, which counts as new rooms from
  /// now on, whatever it holds.
  Result<std::string_view> take_file(std::string_view body, const Caller& caller, Instant now);

  /// An address that has guessed wrong too often learns nothing of any room, unless it holds a
  /// seat there or `hello` proves that it belongs. A room that is given is in memory.
  Result<RoomCode> admit(std::optional<RoomCode> code, const Caller& caller,
                         const command::Hello& hello, Instant now);

 private:
  Status check_host_key(std::string_view offered, const Caller& caller, Instant now);

  const RoomContext& context_;
  Directory& directory_;
  std::optional<Digest> host_key_;
  Throttle wrong_guesses_;
  Throttle new_rooms_;
};

}  // namespace livingboard
