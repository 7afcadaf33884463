#pragma once

#include <cstdint>
#include <string>

#include "hub/hub.hpp"

namespace livingboard {

struct TransportCounts {
  std::uint64_t refused_requests = 0;
  /// Cut off for silence, for slowness or for too much unsent data.
  std::uint64_t dropped_connections = 0;
  std::uint64_t failed_accepts = 0;
};

/// The body of /metrics, in Prometheus's text format.
std::string metrics_text(const HubCounts& hub, const Budget& budget,
                         const TransportCounts& transport);

}  // namespace livingboard
