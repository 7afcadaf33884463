#include "tests/simulation/simulation.hpp"

#include <cstdlib>
#include <string>

#include <gtest/gtest.h>

#include "tests/simulation/audit.hpp"

namespace livingboard::test {
namespace {

using Company = Simulation::Company;

constexpr int steps = 250;

/// How much a number of seeds have put to the test.
struct Coverage {
  std::uint64_t twisted = 0;
  std::uint64_t squares = 0;
  std::uint64_t captains_commands = 0;
  std::uint64_t old_clients_commands = 0;
  std::uint64_t recorded_phases = 0;
  std::uint64_t overtimes = 0;
  std::uint64_t rotations = 0;
};

std::uint64_t from_environment(const char* name, std::uint64_t usual) {
  const char* const value = std::getenv(name);
  return value != nullptr ? std::stoull(value) : usual;
}

/// Runs one seed beside a twin in which one person's hidden orders differ. Until those are
/// revealed, nobody else may be able to tell the two apart.
void run(std::uint64_t seed, Company company, Coverage& coverage) {
  Simulation simulation{"tag", seed, company};
  std::optional<Simulation> twin{std::in_place, "tag", seed, company,
                                 static_cast<int>(seed % (steps / 2))};
  std::optional<std::uint64_t> reveals_before_twist;
  for (int count = 0; count < steps; ++count) {
    const std::uint64_t reveals = simulation.reveals();
    simulation.step();
    if (!twin) {
      continue;
    }
    twin->step();
    auto prints = twin->fingerprints();
    if (const auto person = twin->twisted_person()) {
      reveals_before_twist = reveals_before_twist.value_or(reveals);
      prints[*person] = simulation.fingerprints()[*person];
    }
    if (reveals_before_twist && simulation.reveals() > *reveals_before_twist) {
      twin.reset();
    } else {
      require(prints == simulation.fingerprints(), "leaked", "a hidden order changed other bytes");
    }
  }
  simulation.finish();
  coverage.twisted += reveals_before_twist ? 1 : 0;
  coverage.squares += simulation.squares_checked();
  coverage.captains_commands += simulation.captains_commands();
  coverage.old_clients_commands += simulation.old_clients_commands();
  coverage.recorded_phases += simulation.lesson().recorded_phases;
  coverage.overtimes += simulation.lesson().overtimes;
  coverage.rotations += simulation.lesson().rotations;
}

void run_turn_game(std::uint64_t seed, Company company) {
  Simulation simulation{seed % 3 == 0 ? "classic" : "enchanted", seed, company};
  for (int count = 0; count < steps; ++count) {
    simulation.step();
  }
  simulation.finish();
}

/// Runs that fraction of the seeds, up to the first that fails. Gives their number.
template <class Run>
std::uint64_t for_seeds(std::uint64_t divisor, const Run& run_seed) {
  const std::uint64_t first = from_environment("SIMULATION_FIRST_SEED", 0);
  const std::uint64_t seeds = from_environment("SIMULATION_SEEDS", 200) / divisor;
  for (std::uint64_t seed = first; seed < first + seeds && !testing::Test::HasFailure(); ++seed) {
    try {
      run_seed(seed);
    } catch (const std::exception& fault) {
      ADD_FAILURE() << "seed " << seed << ": " << fault.what();
    }
  }
  return seeds;
}

TEST(Simulation, NothingShownIsLostNoSecretLeaksNoGameHangsNobodyStraysAndViewsAgree) {
  Coverage coverage;
  const auto seeds =
      for_seeds(1, [&](std::uint64_t seed) { run(seed, Company::people, coverage); });
  EXPECT_GE(coverage.twisted, seeds / 4) << "too few seeds put secrecy to the test";
  EXPECT_GE(coverage.squares, seeds * 20);
}

TEST(Simulation, TheTurnGamesLoseNothingNeverHangAndAgreeOnTheirViews) {
  for_seeds(4, [](std::uint64_t seed) { run_turn_game(seed, Company::people); });
}

TEST(Simulation, TheSameHoldsWithCaptainsAndOldClientsBesideThem) {
  Coverage coverage;
  const auto seeds = for_seeds(4, [&](std::uint64_t seed) {
    run(seed, Company::captains, coverage);
    run_turn_game(seed, Company::captains);
  });
  EXPECT_GE(coverage.twisted, seeds / 4) << "too few seeds put secrecy to the test";
  EXPECT_GE(coverage.captains_commands, seeds * 2);
  EXPECT_GE(coverage.old_clients_commands, seeds * 2);
}

TEST(Simulation, TheSameHoldsForAClassThatPointsTakesTurnsAndIsWaitedFor) {
  Coverage coverage;
  const auto seeds = for_seeds(8, [&](std::uint64_t seed) {
    run(seed, Company::pupils, coverage);
    run_turn_game(seed, Company::pupils);
  });
  EXPECT_GE(coverage.twisted, seeds / 8) << "too few seeds put secrecy to the test";
  EXPECT_GE(coverage.recorded_phases, seeds * 2);
  EXPECT_GE(coverage.overtimes, seeds / 8);
  EXPECT_GE(coverage.rotations, seeds / 4);
}

}  // namespace
}  // namespace livingboard::test
