#pragma once

// Small readers for ASCII text, such as URLs, HTTP headers and game records.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace livingboard {

/// The parts between separators, without the blanks around them. Empty parts are left out.
std::vector<std::string_view> split(std::string_view text, char separator);

std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);

/// Reads digits, and nothing else.
std::optional<int> parse_count(std::string_view text);

}  // namespace livingboard
