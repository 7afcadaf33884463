#pragma once

namespace livingboard::platform {

/// Whether standard output goes to a terminal, which takes colours.
bool prints_to_terminal();

}  // namespace livingboard::platform
