#include "swarm/swarm.hpp"

#include <list>

#include "common/random.hpp"
#include "swarm/network.hpp"
#include "swarm/rehearsal.hpp"

namespace livingboard::swarm {

std::optional<Grid> grid_filled_by(int pieces) {
  for (const Grid grid : {Grid::small(), Grid::standard(), Grid::large()}) {
    if (2 * grid.capacity() == pieces) {
      return grid;
    }
  }
  return std::nullopt;
}

Report run(const Options& options) {
  Network network{options.server};
  Random seeds{options.seed};
  int unfinished = options.rooms;
  const auto on_end = [&] {
    if (--unfinished == 0) {
      network.stop();
    }
  };

  std::list<Rehearsal> rehearsals;
  for (int room = 0; room < options.rooms; ++room) {
    rehearsals.emplace_back(network, options, seeds.next(), on_end).begin();
  }
  network.run();

  Report report;
  for (const Rehearsal& rehearsal : rehearsals) {
    rehearsal.add_to(report);
  }
  return report;
}

void write_json(JsonWriter& json, const Report& report) {
  json.begin_object().field("codes", report.codes);
  json.field("games_finished", report.games_finished).field("rounds", report.rounds);
  json.field("errors", report.errors.size()).field("lost", report.lost).end_object();
}

}  // namespace livingboard::swarm
