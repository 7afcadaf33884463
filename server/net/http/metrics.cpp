#include "net/http/metrics.hpp"

#include <string_view>

#include <spdlog/fmt/fmt.h>

namespace livingboard {
namespace {

std::string heading(std::string_view name, std::string_view type, std::string_view help) {
  return fmt::format("# HELP livingboard_{0} {2}\n# TYPE livingboard_{0} {1}\n", name, type, help);
}

std::string histogram_text(std::string_view name, const Histogram& times, std::string_view help) {
  std::string text = heading(name, "histogram", help);
  for (std::size_t index = 0; index < times.within.size(); ++index) {
    text += fmt::format("livingboard_{}_bucket{{le=\"{}\"}} {}\n", name,
                        Histogram::bounds_in_ms[index] / 1e3, times.within[index]);
  }
  text += fmt::format("livingboard_{}_bucket{{le=\"+Inf\"}} {}\n", name, times.count);
  text += fmt::format("livingboard_{}_sum {}\n", name,
                      std::chrono::duration<double>{times.sum}.count());
  return text + fmt::format("livingboard_{}_count {}\n", name, times.count);
}

}  // namespace

std::string metrics_text(const HubCounts& hub, const Budget& budget,
                         const TransportCounts& transport) {
  std::string text;
  const auto add = [&](std::string_view name, std::uint64_t value, std::string_view help) {
    text += heading(name, name.ends_with("_total") ? "counter" : "gauge", help);
    text += fmt::format("livingboard_{} {}\n", name, value);
  };
  add("rooms", hub.rooms, "Rooms in memory.");
  add("connections", hub.connections, "Open WebSockets and polling sessions.");
  add("saving", hub.saving ? 1 : 0, "1 while the database takes writes, else 0.");
  add("waiting_bytes", budget.used(), "Bytes that wait to be sent or stored.");
  add("rounds_total", hub.rounds, "Simultaneous rounds played.");
  add("refusals_total", hub.refusals, "Commands and requests that the rooms refused.");
  add("refused_requests_total", transport.refused_requests, "HTTP answers with an error status.");
  add("dropped_connections_total", transport.dropped_connections,
      "Connections cut off for silence, slowness or unsent data.");
  add("failed_accepts_total", transport.failed_accepts,
      "Failures to accept a connection, as when no file descriptor is left.");
  text +=
      histogram_text("round_seconds", hub.round_times, "From a reveal until its results are sent.");
  text +=
      histogram_text("commit_seconds", hub.commit_times, "Until the database has synced a commit.");
  return text;
}

}  // namespace livingboard
