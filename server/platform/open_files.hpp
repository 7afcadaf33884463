#pragma once

namespace livingboard::platform {

/// Lets the process open as many files as the system will, since each connection takes one.
void raise_open_file_limit();

}  // namespace livingboard::platform
