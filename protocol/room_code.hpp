#pragma once

#include <array>
#include <compare>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "common/secret.hpp"

namespace livingboard {

/// The five letters that name a room.
class RoomCode {
 public:
  /// No vowels, so no words; no L or V, which pass for I and U.
  static constexpr std::string_view alphabet = "BCDFGHJKMNPQRSTWXZ";

  /// Takes any case, and passes over spaces and dashes.
  static std::optional<RoomCode> parse(std::string_view typed);
  /// `initials` are the letters that it may begin with: some of the alphabet.
  static RoomCode random(const Entropy& entropy, std::string_view initials = alphabet);
  /// Gives some of the alphabet in capitals, or nothing if `typed` is empty or has other letters.
  static std::optional<std::string> parse_initials(std::string_view typed);

  std::string_view text() const { return {letters_.data(), letters_.size()}; }

  auto operator<=>(const RoomCode&) const = default;
  friend std::size_t hash_value(RoomCode code) {
    return std::hash<std::string_view>{}(code.text());
  }

 private:
  RoomCode() = default;

  std::array<char, 5> letters_{};
};

}  // namespace livingboard
