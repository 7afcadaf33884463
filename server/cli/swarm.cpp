#include "cli/swarm.hpp"

#include <ostream>
#include <set>

#include "cli/exit_status.hpp"
#include "platform/open_files.hpp"
#include "platform/signals.hpp"

namespace livingboard {

int run_swarm(const swarm::Options& options, bool as_json, std::ostream& out, std::ostream& err) {
  if (options.captains && !swarm::grid_filled_by(options.players)) {
    err << "Captains play on a full board, so --players must be 12, 24 or 40.\n";
    return exit_usage;
  }
  platform::raise_open_file_limit();
  platform::ignore_write_signals();
  const swarm::Report report = swarm::run(options);

  for (const auto& error : std::set(report.errors.begin(), report.errors.end())) {
    err << error << '\n';
  }
  if (as_json) {
    out << to_json(report) << '\n';
  } else if (!report.codes.empty()) {
    out << "Rooms:";
    for (const auto& code : report.codes) {
      out << ' ' << code;
    }
    out << "\nGames finished: " << report.games_finished << " of " << options.rooms
        << "\nRounds: " << report.rounds << "\nErrors: " << report.errors.size()
        << "\nLost: " << report.lost << '\n';
  }
  return report.errors.empty() && report.lost == 0 ? exit_success : exit_failure;
}

}  // namespace livingboard
