#include "common/parsing.hpp"

#include <algorithm>
#include <charconv>
#include <memory>

namespace livingboard {
namespace {

std::string with_alphabet_moved(std::string_view text, char from, char to) {
  std::string moved{text};
  for (char& letter : moved) {
    if (letter >= from && letter - from <= 'z' - 'a') {
      letter = static_cast<char>(letter - from + to);
    }
  }
  return moved;
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
  constexpr std::string_view blanks = " \t";
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const auto part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    if (const auto first = part.find_first_not_of(blanks); first != std::string_view::npos) {
      parts.push_back(part.substr(first, part.find_last_not_of(blanks) - first + 1));
    }
  }
  return parts;
}

std::string lower_case(std::string_view text) {
  return with_alphabet_moved(text, 'A', 'a');
}

std::string upper_case(std::string_view text) {
  return with_alphabet_moved(text, 'a', 'A');
}

std::optional<int> parse_count(std::string_view text) {
  int count = 0;
  const char* const last = std::to_address(text.end());
  const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, count);
  if (error != std::errc{} || end != last || text.starts_with('-')) {
    return std::nullopt;
  }
  return count;
}

}  // namespace livingboard
