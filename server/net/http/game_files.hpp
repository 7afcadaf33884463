#pragma once

#include <string>
#include <string_view>

#include "common/result.hpp"
#include "ports/worker.hpp"

namespace livingboard {

/// Opens the records of games that people bring.
struct GameFiles {
  /// Where `open` runs, since a long file takes a while.
  Worker& worker;
  /// Gives as JSON what the file holds; or with a number from 1, that game's replay.
  Result<std::string> (*open)(std::string_view bytes, int game);
};

}  // namespace livingboard
