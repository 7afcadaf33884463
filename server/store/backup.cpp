#include "store/backup.hpp"

#include <system_error>

#include "platform/private_files.hpp"
#include "store/data_folder.hpp"
#include "store/sqlite.hpp"

namespace livingboard {
namespace {

std::string cannot_write(const std::filesystem::path& copy, const std::string& cause) {
  return "Cannot write " + copy.string() + " (" + cause + ").";
}

/// Fills the empty file `draft`, and then gives it its name.
Result<Done, std::string> write_copy(const std::filesystem::path& database,
                                     const std::filesystem::path& draft,
                                     const std::filesystem::path& copy) {
  try {
    Database source{database, Database::Access::read};
    Statement{source, "VACUUM INTO ?1"}.run(std::filesystem::absolute(draft).string());
  } catch (const SqliteFailure& failure) {
    return "Cannot copy " + database.string() + " (" + failure.what() + ").";
  }
  std::error_code error = platform::sync_file(draft);
  if (!error) {
    std::filesystem::rename(draft, copy, error);
  }
  if (error) {
    return cannot_write(copy, error.message());
  }
  return Done{};
}

}  // namespace

Result<Done, std::string> back_up(const std::filesystem::path& folder,
                                  const std::filesystem::path& copy) {
  const auto database = database_in(folder);
  std::error_code ignored;
  if (!platform::may_read(database)) {
    return "Cannot read " + database.string() +
           ": name the server's folder with --data, as its user.";
  }
  if (std::filesystem::exists(copy, ignored)) {
    return copy.string() + " exists already: choose another name.";
  }
  // Like the database, this is for its owner's eyes alone.
  const auto draft = platform::create_private_draft(copy);
  if (!draft) {
    return cannot_write(copy, draft.error().message());
  }
  auto written = write_copy(database, *draft, copy);
  std::filesystem::remove(*draft, ignored);
  return written;
}

}  // namespace livingboard
