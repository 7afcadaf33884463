#pragma once

#include <string>
#include <string_view>

namespace livingboard::platform {

/// `windows`, `macos` or `linux`.
std::string_view system_name();

/// Whether this process could show a browser to whoever started it.
bool has_desktop();

/// Asks the user's browser to show `url`, and does not learn whether it did.
void open_in_browser(const std::string& url);

}  // namespace livingboard::platform
