#include "common/json_writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace livingboard {

inline char* JsonWriter::extend(std::size_t bytes) {
  if (size_ + bytes > buffer_.size()) {
    buffer_.resize(std::max(size_ + bytes, 2 * size_), boost::container::default_init);
  }
  return buffer_.data() + std::exchange(size_, size_ + bytes);
}

inline char* JsonWriter::next_item(std::size_t bytes) {
  const char last = size_ == 0 ? ',' : buffer_[size_ - 1];
  if (last == '{' || last == '[' || last == ':' || last == ',') {
    return extend(bytes);
  }
  char* const comma = extend(bytes + 1);
  *comma = ',';
  return comma + 1;
}

JsonWriter& JsonWriter::raw(std::string_view json) {
  std::ranges::copy(json, next_item(json.size()));
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  char* out = next_item(name.size() + 3);
  *out++ = '"';
  out = std::ranges::copy(name, out).out;
  *out++ = '"';
  *out = ':';
  return *this;
}

std::string JsonWriter::take() {
  return {buffer_.data(), std::exchange(size_, 0)};
}

JsonWriter& JsonWriter::append(char letter) {
  *extend(1) = letter;
  return *this;
}

JsonWriter& JsonWriter::word(std::string_view plain) {
  char* out = next_item(plain.size() + 2);
  *out++ = '"';
  *std::ranges::copy(plain, out).out = '"';
  return *this;
}

JsonWriter& JsonWriter::integer(std::int64_t number) {
  constexpr std::size_t longest = 20;
  char* const first = next_item(longest);
  size_ = std::to_chars(first, first + longest, number).ptr - buffer_.data();
  return *this;
}

JsonWriter& JsonWriter::text(std::string_view utf8) {
  constexpr std::string_view hex = "0123456789abcdef";
  raw("\"");
  for (const char letter : utf8) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < ' ') {
      const std::array escape{'\\', 'u', '0', '0', hex[byte / 16], hex[byte % 16]};
      std::ranges::copy(escape, extend(escape.size()));
      continue;
    }
    if (letter == '"' || letter == '\\') {
      append('\\');
    }
    append(letter);
  }
  return append('"');
}

}  // namespace livingboard
