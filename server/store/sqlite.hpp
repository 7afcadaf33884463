#pragma once

// The little of SQLite that the store needs. Every failure throws `SqliteFailure`, which never
// leaves this module.

#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace livingboard {

/// Its text is SQLite's fixed wording for the code, so it quotes no stored data.
class SqliteFailure : public std::runtime_error {
 public:
  explicit SqliteFailure(int code);

  /// The file's content is at fault, rather than the system around it.
  bool is_damage() const;

 private:
  int code_;
};

/// One connection, for one thread at a time.
class Database {
 public:
  enum class Access : std::uint8_t { read, write };

  /// The file must exist.
  Database(const std::filesystem::path& file, Access access);

  void execute(const std::string& statements);
  /// The first column of the first row.
  std::int64_t integer(std::string_view query);
  /// By the latest statement.
  int changed_rows() const;

  /// Commits what `work` does, or rolls it back if anything throws.
  template <class Work>
  void transaction(const Work& work) {
    execute("BEGIN IMMEDIATE");
    try {
      work();
      execute("COMMIT");
    } catch (...) {
      roll_back();
      throw;
    }
  }

  /// Moves the write-ahead log into the database, and empties it. False if that was not possible.
  bool empty_log();

 private:
  friend class Statement;

  void roll_back();

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

/// Prepared once, and run many times. It must not outlive its database.
class Statement {
 public:
  Statement(Database& database, std::string_view sql);

  /// Binds `values` to ?1, ?2 and so on, and shows each row to `visit`.
  template <class Visit, class... Values>
  void each_row(const Visit& visit, const Values&... values) {
    // A statement that is left unfinished would hold its snapshot, and the log would only grow.
    const auto resetter = reset_at_exit();
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
    while (step()) {
      visit(*this);
    }
  }

  template <class... Values>
  void run(const Values&... values) {
    each_row([](const Statement& /*row*/) {}, values...);
  }

  std::int64_t integer(int column) const;
  /// It lasts until the next row.
  std::string_view text(int column) const;

 private:
  using Handle = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

  Handle reset_at_exit();
  void bind(int index, std::int64_t number);
  void bind(int index, std::string_view text);
  bool step();

  Handle handle_;
};

}  // namespace livingboard
