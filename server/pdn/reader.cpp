#include "pdn/reader.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "common/parsing.hpp"

namespace livingboard::pdn {
namespace {

constexpr std::string_view digits = "0123456789";
/// Between moves, these mean nothing to the rules.
constexpr std::string_view padding = " \t\r\n\f\v\x1a.,!?+#";
constexpr auto results = std::to_array<std::string_view>(
    {"1/2-1/2", "½-½", "1-0", "0-1", "2-0", "0-2", "1-1", "0-0", "*"});
constexpr std::size_t max_quoted_bytes = 80;

/// Whether `text` begins with a bracket, a name and a quote.
bool starts_with_tag(std::string_view text) {
  if (!text.starts_with('[')) {
    return false;
  }
  const std::size_t name = text.find_first_not_of(' ', 1);
  const std::size_t gap = text.find_first_of(" \t\r\n\"[]{}", name);
  const std::size_t quote = text.find_first_not_of("0123456789 \t", gap);
  return quote != std::string_view::npos && gap > name && text[quote] == '"';
}

/// The result with which `text` begins, unless that is the start of a move such as 1-10.
std::string_view result_in(std::string_view text) {
  for (const std::string_view result : results) {
    const std::string_view after = text.substr(std::min(result.size(), text.size()), 1);
    if (text.starts_with(result) && after.find_first_of(digits) == std::string_view::npos) {
      return result;
    }
  }
  return {};
}

/// Whether `word` is a move such as `c3-d4`, `c3:e5` or `cd4`, with or without marks after it.
bool is_lettered(std::string_view word) {
  std::string shape;
  for (const char letter : lower_case(word.substr(0, word.find_first_of("!?*.,")))) {
    const bool is_digit = digits.find(letter) != std::string_view::npos;
    const char other = is_digit ? '1' : letter;
    shape += letter >= 'a' && letter <= 'h' ? 'a' : other;
  }
  return shape == "aa1" || shape == "a1a1" || shape.starts_with("a1-a1") ||
         shape.starts_with("a1xa1") || shape.starts_with("a1:a1");
}

/// Cut at the start of a character.
std::string quoted(std::string_view text) {
  std::size_t size = std::min(text.size(), max_quoted_bytes);
  while (size < text.size() && (static_cast<unsigned char>(text[size]) & 0xc0U) == 0x80U) {
    --size;
  }
  return std::string{text.substr(0, size)};
}

}  // namespace

std::string_view Record::tag(std::string_view name) const {
  const auto found = tags.find(name);
  return found == tags.end() ? std::string_view{} : found->second;
}

std::optional<Record> Reader::next() {
  Record record;
  const auto has_begun = [&] { return !record.tags.empty() || !record.moves.empty(); };
  for (take_while(padding); !rest_.empty() && record.result.empty(); take_while(padding)) {
    if (starts_with_tag(rest_)) {
      if (!read_tag(record)) {
        break;
      }
    } else if (starts_over(record)) {
      break;
    } else if (const std::string_view result = result_in(rest_); !result.empty()) {
      take(result.size());
      record.result = has_begun() ? result : "";
    } else if (auto move = read_item()) {
      // What stands between games, such as a title, is no part of one.
      const bool is_move = !move->squares.empty() || move->is_lettered;
      if ((has_begun() || is_move) && record.moves.size() <= max_plies) {
        record.moves.push_back(std::move(*move));
      }
    }
  }
  return has_begun() ? std::optional{std::move(record)} : std::nullopt;
}

bool Reader::starts_over(const Record& record) const {
  if (record.moves.empty() || !rest_.starts_with("1.")) {
    return false;
  }
  // White's first move may be numbered 1 as well, and a remark may end in that figure.
  const std::string_view before = text_.substr(0, text_.size() - rest_.size());
  const char last = before[before.find_last_not_of(" \t")];
  const bool is_set_off = record.moves.size() > 1 && (last == '\n' || last == '\r');
  const std::size_t next = rest_.find_first_not_of(" \t", 2);
  const bool has_move =
      next != std::string_view::npos && std::isalnum(static_cast<unsigned char>(rest_[next])) != 0;
  return has_move && (is_set_off || record.moves.back().is_starred);
}

std::optional<WrittenMove> Reader::read_item() {
  const char first = rest_.front();
  if (first == '{' || first == '(') {
    return skip_aside() ? std::nullopt : std::optional{WrittenMove{.text = {first}}};
  }
  if (first == ';' || first == '%') {
    take(rest_.find_first_of("\r\n"));
    return std::nullopt;
  }
  if (take_any({"$", "…", "\u00a0"})) {
    take_while(first == '$' ? digits : "");
    return std::nullopt;
  }
  if (digits.find(first) != std::string_view::npos) {
    // A number on its own only counts the moves.
    WrittenMove move = read_move();
    return move.squares.size() == 1 ? std::nullopt : std::optional{std::move(move)};
  }
  // A remark that has lost its braces is passed over, unless it might have been a move.
  const std::string_view word = take(rest_.find_first_of(" \t\r\n{([", 1));
  const bool is_remark = word.find_first_of(digits) == std::string_view::npos;
  return is_remark ? std::nullopt
                   : std::optional{WrittenMove{.text = quoted(word),
                                               .is_lettered = is_lettered(word),
                                               .is_starred = word.ends_with('*')}};
}

bool Reader::read_tag(Record& record) {
  const std::size_t quote = rest_.find('"');
  const std::string name = lower_case(split(rest_.substr(1, quote - 1), ' ').front());
  if (!record.moves.empty() || record.tags.contains(name)) {
    return false;
  }
  take(quote + 1);
  // Writers often fail to escape a quote, so the value runs to the one before the bracket.
  std::string& value = record.tags[name];
  while (!rest_.empty() && !take_any({"\"]", "\" ]", "\r", "\n"})) {
    value += take_any({"\\\""}) ? "\"" : take(1);
  }
  return true;
}

bool Reader::skip_aside() {
  int open_variations = 0;
  bool in_comment = false;
  while (!rest_.empty()) {
    const char letter = take(1).front();
    if (letter == '{' || letter == '}') {
      in_comment = letter == '{';
      // A comment that is closed before another opens may quote anything, even a tag.
      const std::size_t brace = in_comment ? rest_.find_first_of("{}") : std::string_view::npos;
      take(brace != std::string_view::npos && rest_[brace] == '}' ? brace : 0);
    } else if (!in_comment && (letter == '(' || letter == ')')) {
      open_variations += letter == '(' ? 1 : -1;
    } else if ((letter == '\n' || letter == '\r') && starts_with_tag(rest_)) {
      return false;
    }
    if (!in_comment && open_variations == 0) {
      return true;
    }
  }
  return false;
}

WrittenMove Reader::read_move() {
  const std::string_view start = rest_;
  WrittenMove move;
  for (bool goes_on = true; goes_on;) {
    const std::string_view number = take_while(digits);
    if (number.empty()) {
      move.squares.clear();
      break;
    }
    move.squares.push_back(parse_count(number).value_or(0));
    move.text = quoted(start.substr(0, start.size() - rest_.size()));
    move.is_starred = take_any({"*"});
    take_while(" \t");
    goes_on = take_any({"-", "x", "X", ":", "×", "–"});
    take_while(goes_on ? " \t\r\n" : "");
  }
  return move;
}

std::string_view Reader::take(std::size_t size) {
  const std::string_view taken = rest_.substr(0, size);
  rest_.remove_prefix(taken.size());
  return taken;
}

std::string_view Reader::take_while(std::string_view allowed) {
  return take(rest_.find_first_not_of(allowed));
}

bool Reader::take_any(std::initializer_list<std::string_view> marks) {
  const auto* const found =
      std::ranges::find_if(marks, [&](std::string_view mark) { return rest_.starts_with(mark); });
  take(found == marks.end() ? 0 : found->size());
  return found != marks.end();
}

}  // namespace livingboard::pdn
