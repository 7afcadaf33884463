#include "store/sqlite.hpp"

#include <sqlite3.h>

namespace livingboard {
namespace {

constexpr int busy_timeout_ms = 500;
/// Every room waits with the writer, so it soon gives up on a log that someone is reading.
constexpr int log_timeout_ms = 5;

void check(int code) {
  if (code != SQLITE_OK) {
    throw SqliteFailure{code};
  }
}

}  // namespace

SqliteFailure::SqliteFailure(int code) : std::runtime_error(sqlite3_errstr(code)), code_(code) {}

bool SqliteFailure::is_damage() const {
  // Our SQL is fixed, so a plain error means that a table or a column is missing.
  return code_ == SQLITE_CORRUPT || code_ == SQLITE_NOTADB || code_ == SQLITE_ERROR;
}

Database::Database(const std::filesystem::path& file, Access access)
    : handle_(nullptr, sqlite3_close) {
  const int mode = access == Access::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE;
  sqlite3* handle = nullptr;
  const int code =
      sqlite3_open_v2(file.string().c_str(), &handle, mode | SQLITE_OPEN_NOMUTEX, nullptr);
  handle_.reset(handle);
  check(code);
  check(sqlite3_busy_timeout(handle, busy_timeout_ms));
  // A temporary file would put names outside the data folder, and need a free descriptor.
  execute("PRAGMA temp_store = MEMORY");
}

void Database::execute(const std::string& statements) {
  check(sqlite3_exec(handle_.get(), statements.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::integer(std::string_view query) {
  std::int64_t value = 0;
  Statement{*this, query}.each_row([&](const Statement& row) { value = row.integer(0); });
  return value;
}

int Database::changed_rows() const {
  return sqlite3_changes(handle_.get());
}

bool Database::empty_log() {
  sqlite3_busy_timeout(handle_.get(), log_timeout_ms);
  const int code = sqlite3_wal_checkpoint_v2(handle_.get(), nullptr, SQLITE_CHECKPOINT_TRUNCATE,
                                             nullptr, nullptr);
  sqlite3_busy_timeout(handle_.get(), busy_timeout_ms);
  return code == SQLITE_OK;
}

void Database::roll_back() {
  // After some failures SQLite has rolled back by itself, and then this one does not matter.
  sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

Statement::Statement(Database& database, std::string_view sql)
    : handle_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* handle = nullptr;
  check(sqlite3_prepare_v2(database.handle_.get(), sql.data(), static_cast<int>(sql.size()),
                           &handle, nullptr));
  handle_.reset(handle);
}

std::int64_t Statement::integer(int column) const {
  return sqlite3_column_int64(handle_.get(), column);
}

std::string_view Statement::text(int column) const {
  const auto* const bytes = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
  const auto size = static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column));
  return bytes == nullptr ? std::string_view{} : std::string_view{bytes, size};
}

Statement::Handle Statement::reset_at_exit() {
  return {handle_.get(), sqlite3_reset};
}

void Statement::bind(int index, std::int64_t number) {
  check(sqlite3_bind_int64(handle_.get(), index, number));
}

void Statement::bind(int index, std::string_view text) {
  // No destructor: the text outlives the run, so SQLite need not copy it.
  check(sqlite3_bind_text64(handle_.get(), index, text.data(), text.size(), nullptr, SQLITE_UTF8));
}

bool Statement::step() {
  const int code = sqlite3_step(handle_.get());
  if (code != SQLITE_ROW && code != SQLITE_DONE) {
    throw SqliteFailure{code};
  }
  return code == SQLITE_ROW;
}

}  // namespace livingboard
