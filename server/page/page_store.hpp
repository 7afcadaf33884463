#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "ports/calendar.hpp"
#include "ports/store.hpp"

namespace livingboard::page {

/// Keeps rooms in a browser's store of keys and values, which answers only later. So it reads from
/// a copy, and whoever names a room must first see that the copy has the right part.
///
/// Entries travel as lines of a key, a tab and a value. A line without a tab erases all keys that
/// begin with it. docs/storage.md lists the keys.
class PageStore final : public Store {
 public:
  using Write = std::function<void(std::string_view lines)>;

  /// The prefix of all but the steps.
  static constexpr std::string_view index = "index/";

  /// `index_lines` are the entries under `index`. `finish_write` must follow each `write`, later.
  PageStore(std::string_view index_lines, const Clock& clock, Write write);

  /// The prefix of one game's steps, or of all the room's.
  static std::string steps_of(RoomCode code, std::optional<int> game);
  int last_game(RoomCode code) const;
  void add_to_copy(std::string_view lines);
  void finish_write(bool is_saved);

  /// With the steps of all its games.
  std::optional<StoredRoom> load_whole(RoomCode code);

  void commit(std::shared_ptr<const std::vector<Record>> records,
              std::function<void(bool saved)> done) override;
  Result<std::optional<StoredRoom>> load(RoomCode code) override;
  Status read_frames(RoomCode code, int game,
                     const std::function<bool(std::string_view)>& visit) override;
  ExpiredRooms expired(const KeepTimes& times, std::optional<RoomCode> from) override;
  bool has_steps_to_erase() const override { return false; }
  void erase_some_steps() override {}

 private:
  using Entries = std::map<std::string, std::string, std::less<>>;

  static Entries applied(Entries entries, std::string_view lines);
  std::optional<std::int64_t> number(const std::string& key) const;
  std::optional<Calendar::Reading> last_reading() const;
  Duration unused_for(RoomCode code);
  std::optional<StoredRoom> load_from(RoomCode code, int first_game);

  Entries entries_;
  Calendar calendar_;
  Write write_;
  /// Of the write that is under way.
  std::string lines_;
  std::function<void(bool)> done_;
};

}  // namespace livingboard::page
