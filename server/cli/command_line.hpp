#pragma once

#include <span>
#include <string>
#include <vector>

#include "net/http/pages.hpp"

namespace livingboard {

/// Runs the subcommand that `arguments` name, on the standard streams, and gives the exit status.
/// `arguments` leave out the program's own name.
int run_command_line(std::vector<std::string> arguments, std::span<const PageFile> pages);

}  // namespace livingboard
