#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace livingboard::pdn {

struct WrittenMove {
  std::string text;
  /// Where it starts, and each landing that is given. Empty if the text is no move.
  std::vector<int> squares;
  /// Such as `c3-d4`, as other kinds of draughts are written.
  bool is_lettered = false;
  /// A star touches it. Old books mark the only move so, but it may also be the result.
  bool is_starred = false;
};

/// One game as it is written, with no rules applied.
struct Record {
  /// By name, in lower case.
  std::map<std::string, std::string, std::less<>> tags;
  /// Of its main line. Reading stops keeping them at one more than `max_plies`.
  std::vector<WrittenMove> moves;
  /// The mark that ends it, such as `1-0`.
  std::string result;

  std::string_view tag(std::string_view name) const;
};

inline constexpr std::size_t max_plies = 2'000;

/// Splits Portable Draughts Notation into games. It takes any text: what it cannot read in one
/// game never costs another.
class Reader {
 public:
  /// `utf8` must outlive this.
  explicit Reader(std::string_view utf8) : text_(utf8), rest_(utf8) {}

  std::optional<Record> next();

 private:
  /// Whether the moves are numbered from 1 again, as in a game that has no tags.
  bool starts_over(const Record& record) const;
  /// False if the tag belongs to the next game.
  bool read_tag(Record& record);
  /// Reads what is neither a tag nor a result. Empty unless it is a move, or a fault in the moves.
  std::optional<WrittenMove> read_item();
  /// Passes over a comment or a variation. False if it is not closed within its game.
  bool skip_aside();
  /// Reads numbers joined by dashes or crosses.
  WrittenMove read_move();

  std::string_view take(std::size_t size);
  std::string_view take_while(std::string_view allowed);
  bool take_any(std::initializer_list<std::string_view> marks);

  std::string_view text_;
  std::string_view rest_;
};

}  // namespace livingboard::pdn
