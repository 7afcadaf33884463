#pragma once

#include <filesystem>
#include <iosfwd>
#include <span>

#include "cli/log.hpp"
#include "cli/server.hpp"
#include "net/http/pages.hpp"

namespace livingboard {

struct ServeOptions {
  ServerOptions server;
  /// A folder to serve in place of the built-in pages.
  std::filesystem::path pages;
  bool demo = false;
  /// Shows the start page in a browser: this server's, or that of one which has the data folder.
  bool opens_browser = false;
  LogFormat log_format = LogFormat::text;
};

/// Serves until it is asked to stop, and gives the exit status.
int run_serve(ServeOptions options, std::span<const PageFile> built_in, std::ostream& out,
              std::ostream& err);

}  // namespace livingboard
