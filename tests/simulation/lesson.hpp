#pragma once

#include <vector>

#include "common/random.hpp"
#include "tests/support/test_client.hpp"

namespace livingboard::test {

/// Follows a class on a spectator's screen. It checks that people take turns fairly and that only
/// those who asked are waited for, and counts what was put to the test.
class Lesson {
 public:
  /// After each message.
  void witness(const json& message, const json& screen);

  int recorded_phases = 0;
  int overtimes = 0;
  int rotations = 0;
};

/// What the referee of a class does first, and what she might do next.
std::vector<json> opening_of_lesson(Random& random);
json teachers_command(const TestClient& client, Random& random);
/// What a pupil's phone might send, beside what any player's does.
std::vector<json> pupil_commands(const TestClient& client, Random& random);

}  // namespace livingboard::test
