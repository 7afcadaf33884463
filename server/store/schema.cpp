#include "store/schema.hpp"

#include <array>
#include <string>
#include <utility>

namespace livingboard {
namespace {

/// "LvBd", in the file's header.
constexpr std::int64_t application_id = 0x4c764264;

/// Checking every page of a larger file would hold up the start. Damage in one shows when a room
/// is read, and costs only the rooms that it touches.
constexpr std::uintmax_t max_bytes_checked_whole = 32U << 20U;

// Times are seconds since 1970, and `joined` is a `Keeping`.
constexpr std::string_view version_1 = R"sql(
  CREATE TABLE rooms (
    code     TEXT NOT NULL PRIMARY KEY,
    saved_at INTEGER NOT NULL,
    joined   INTEGER NOT NULL,
    json     TEXT NOT NULL
  );
  CREATE TABLE steps (
    code     TEXT NOT NULL,
    game     INTEGER NOT NULL,
    step     INTEGER NOT NULL,
    saved_at INTEGER NOT NULL,
    frame    TEXT NOT NULL,
    state    TEXT NOT NULL,
    PRIMARY KEY (code, game, step)
  );
)sql";

// `calendar` has one row: see `Calendar`. `walking` has one for each room that is in a walk.
constexpr std::string_view version_2 = R"sql(
  CREATE TABLE calendar (
    seen    INTEGER,
    skipped INTEGER NOT NULL
  );
  INSERT INTO calendar SELECT max(saved_at), 0 FROM rooms;
  CREATE TABLE walking (
    code TEXT NOT NULL PRIMARY KEY
  ) WITHOUT ROWID;
)sql";

constexpr std::array all_migrations{version_1, version_2};

Fitness judge(Database& database, bool check_whole) {
  const auto owner = database.integer("PRAGMA application_id");
  const auto version = database.integer("PRAGMA user_version");
  const auto tables = database.integer("SELECT count(*) FROM sqlite_master");
  if (owner == 0 && version == 0 && tables == 0) {
    return Fitness::usable;
  }
  if (owner != application_id) {
    return Fitness::foreign;
  }
  if (std::cmp_greater(version, all_migrations.size())) {
    return Fitness::newer;
  }
  constexpr std::string_view is_sound = "SELECT quick_check = 'ok' FROM pragma_quick_check";
  if (version < 1 || (check_whole && database.integer(is_sound) == 0)) {
    return Fitness::damaged;
  }
  return Fitness::usable;
}

}  // namespace

std::span<const std::string_view> migrations() {
  return all_migrations;
}

Fitness inspect(const std::filesystem::path& file) {
  // A connection that may write would fold an existing log into the file as it closes, and one that
  // may not would leave a new, empty log behind.
  const bool has_log = std::filesystem::exists(std::filesystem::path{file}.concat("-wal"));
  try {
    Database database{file, has_log ? Database::Access::read : Database::Access::write};
    return judge(database, std::filesystem::file_size(file) <= max_bytes_checked_whole);
  } catch (const SqliteFailure& failure) {
    if (failure.is_damage()) {
      return Fitness::damaged;
    }
    throw;
  }
}

void migrate(Database& database, std::span<const std::string_view> steps) {
  const auto version = static_cast<std::size_t>(database.integer("PRAGMA user_version"));
  if (version == steps.size()) {
    return;
  }
  database.transaction([&] {
    for (const std::string_view step : steps.subspan(version)) {
      database.execute(std::string{step});
    }
    database.execute("PRAGMA application_id = " + std::to_string(application_id));
    database.execute("PRAGMA user_version = " + std::to_string(steps.size()));
  });
}

}  // namespace livingboard
