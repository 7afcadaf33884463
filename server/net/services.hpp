#pragma once

#include "hub/hub.hpp"
#include "net/http/game_files.hpp"
#include "net/http/metrics.hpp"
#include "net/loop/loop.hpp"
#include "net/loop/patrol.hpp"
#include "net/web_options.hpp"

namespace livingboard {

/// What all connections of one server share. A connection may be destroyed after these are, along
/// with the loop, so no destructor uses them.
struct Services {
  Loop& loop;
  Hub& hub;
  GameFiles game_files;
  WebOptions options;
  Patrol patrol;
  TransportCounts counts;
  /// Of the HTTP answers under way that are longer than one connection's unsent limit.
  std::size_t long_answer_bytes = 0;
  /// Of the game files that are arriving, or waiting to be read.
  std::size_t upload_bytes = 0;
  /// Where each WebSocket message in turn is laid out.
  std::string frame;
};

}  // namespace livingboard
