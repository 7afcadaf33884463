#include "tests/simulation/simulation.hpp"

#include <cstdlib>
#include <string>

#include <gtest/gtest.h>

#include "tests/simulation/audit.hpp"

namespace livingboard::test {
namespace {

constexpr int steps = 250;

std::uint64_t from_environment(const char* name, std::uint64_t usual) {
  const char* const value = std::getenv(name);
  return value != nullptr ? std::stoull(value) : usual;
}

/// Runs one seed beside a twin in which one person's hidden orders differ. Until those are
/// revealed, nobody else may be able to tell the two apart. Says whether they came to differ.
bool run(std::uint64_t seed, std::uint64_t& squares_checked) {
  Simulation simulation{"tag", seed};
  std::optional<Simulation> twin{std::in_place, "tag", seed, static_cast<int>(seed % (steps / 2))};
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
  squares_checked += simulation.squares_checked();
  return reveals_before_twist.has_value();
}

TEST(Simulation, NothingShownIsLostNoSecretLeaksNoGameHangsNobodyStraysAndViewsAgree) {
  const std::uint64_t first = from_environment("SIMULATION_FIRST_SEED", 0);
  const std::uint64_t seeds = from_environment("SIMULATION_SEEDS", 200);
  std::uint64_t twisted = 0;
  std::uint64_t squares_checked = 0;
  for (std::uint64_t seed = first; seed < first + seeds; ++seed) {
    try {
      twisted += run(seed, squares_checked) ? 1 : 0;
    } catch (const std::exception& fault) {
      FAIL() << "seed " << seed << ": " << fault.what();
    }
  }
  EXPECT_GE(twisted, seeds / 4) << "too few seeds put secrecy to the test";
  EXPECT_GE(squares_checked, seeds * 20);
}

TEST(Simulation, TheTurnGamesLoseNothingNeverHangAndAgreeOnTheirViews) {
  const std::uint64_t first = from_environment("SIMULATION_FIRST_SEED", 0);
  for (std::uint64_t seed = first; seed < first + (from_environment("SIMULATION_SEEDS", 200) / 4);
       ++seed) {
    try {
      Simulation simulation{seed % 3 == 0 ? "classic" : "enchanted", seed};
      for (int count = 0; count < steps; ++count) {
        simulation.step();
      }
      simulation.finish();
    } catch (const std::exception& fault) {
      FAIL() << "seed " << seed << ": " << fault.what();
    }
  }
}

}  // namespace
}  // namespace livingboard::test
