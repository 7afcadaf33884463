#pragma once

// What simulated people do next, going only by what their own screen shows. Much of it is ill-timed
// or not allowed, as on a real field.

#include <vector>

#include "common/random.hpp"
#include "tests/support/test_client.hpp"

namespace livingboard::test {

/// The commands of someone who holds seats, or would like to.
std::vector<json> player_commands(const TestClient& client, Random& random);

json referee_command(const TestClient& client, Random& random);

/// What a phone does as a captain, or to become one. Empty if it acts as any player.
std::vector<json> captain_commands(const TestClient& client, Random& random);
/// The referee appoints or dismisses one, or changes where the game is played.
json command_about_captains(const TestClient& client, Random& random);

json any_seat(const TestClient& client, Random& random);
/// Or one that is stale, if none is open.
json open_prompt(const TestClient& client);

}  // namespace livingboard::test
