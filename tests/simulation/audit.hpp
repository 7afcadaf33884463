#pragma once

// The simulation's checks. Each throws `Violation`, whose text starts with the kind of fault.

#include <stdexcept>
#include <string>

#include "tests/support/fake_disk.hpp"
#include "tests/support/test_client.hpp"

namespace livingboard::test {

class Violation : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

void require(bool holds, const char* fault, const std::string& what);

/// The step, the seats or the token that `message` shows must be on the disk already.
void check_stored(const json& message, const FakeDisk::Stored& stored);

/// A client that has heard everything must hold what a fresh `snapshot` for it holds.
void check_same_view(const json& held, const json& snapshot);

/// What a restart must bring back of a public view.
void check_survived(const json& before, const json& after);

/// Whether there is a game that is not paused, and does not wait for the referee.
bool is_running(const json& view);

/// Such a game must have time running.
void check_time_runs(const json& view);

}  // namespace livingboard::test
