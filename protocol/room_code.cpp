#include "protocol/room_code.hpp"

#include "common/parsing.hpp"

namespace livingboard {

std::optional<RoomCode> RoomCode::parse(std::string_view typed) {
  RoomCode code;
  std::size_t length = 0;
  for (const char letter : upper_case(typed)) {
    if (letter == ' ' || letter == '-') {
      continue;
    }
    if (length == code.letters_.size() || alphabet.find(letter) == std::string_view::npos) {
      return std::nullopt;
    }
    code.letters_[length++] = letter;
  }
  return length == code.letters_.size() ? std::optional{code} : std::nullopt;
}

RoomCode RoomCode::random(const Entropy& entropy, std::string_view initials) {
  RoomCode code;
  std::string_view choice = initials;
  for (char& letter : code.letters_) {
    letter = choice[entropy() % choice.size()];
    choice = alphabet;
  }
  return code;
}

std::optional<std::string> RoomCode::parse_initials(std::string_view typed) {
  const std::string initials = upper_case(typed);
  const bool is_valid =
      !initials.empty() && initials.find_first_not_of(alphabet) == std::string::npos;
  return is_valid ? std::optional{initials} : std::nullopt;
}

}  // namespace livingboard
