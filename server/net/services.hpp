#pragma once

#include "hub/hub.hpp"
#include "net/http/game_files.hpp"
#include "net/http/metrics.hpp"
#include "net/loop/loop.hpp"
#include "net/loop/patrol.hpp"
#include "net/web_options.hpp"

namespace livingboard {

/// What all connections of one server share. A connection may be destroyed after these are, along
/// with the loop, so a destructor uses them only while it is still on the patrol.
struct Services {
  Loop& loop;
  Hub& hub;
  GameFiles game_files;
  WebOptions options;
  Patrol patrol;
  TransportCounts counts;
  bool is_stopping = false;
  /// Some other machine has connected.
  bool is_reached = false;
  /// Where each WebSocket message in turn is laid out.
  std::string frame;
};

}  // namespace livingboard
