#pragma once

namespace livingboard::platform {

/// Makes the standard streams carry UTF-8 unchanged, until the process ends.
void prepare_terminal();

/// Whether standard output goes to a terminal, which takes colours.
bool prints_to_terminal();

/// Whether the terminal's window was opened for this process, and will close when that ends.
bool owns_window();

}  // namespace livingboard::platform
