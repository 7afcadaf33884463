#include <gmock/gmock.h>

#include "tests/room/classroom.hpp"

namespace livingboard::test {
namespace {

class Guesses : public testing::Test, public Table {
 protected:
  Guesses() { features = {"guesses"}; }
  std::string guesses(TestClient& phone, int square) {
    return sends(phone, "guess", {{"square", square}});
  }
};

TEST_F(Guesses, ThoseWhoWaitGuessWhereItWillStandAndTheBestShowOnTheResult) {
  start_round({1, 10}, {23, 32}, 10);
  TestClient& lucky = join({{"name", "Lucky"}});
  TestClient& unlucky = join({{"name", "Unlucky"}});
  EXPECT_EQ(lucky.own()["riddle"], json::parse(R"({"about": "it", "squares": [10, 15, 14]})"));
  EXPECT_EQ(guesses(on(1), 15), "not_asked");
  EXPECT_EQ(guesses(lucky, 19), "illegal_choice");
  guesses(lucky, 14);
  guesses(lucky, 15);
  guesses(unlucky, 10);
  points(on(10), 15);
  await("countdown");
  EXPECT_EQ(guesses(unlucky, 15), "orders_closed");
  await("walk");
  EXPECT_EQ(lucky.own()["guessed_right"], true);
  EXPECT_EQ(unlucky.own()["guessed_right"], false);

  world.crash();
  reconnect_all();
  referee_sends("end_game");
  EXPECT_EQ(seen("room")["guessers"], json::parse(R"([{"seat": 5, "right": 1}])"));
  referee_sends("start");
  EXPECT_FALSE(phones[4]->own().contains("right_guesses"));
}

TEST_F(Guesses, InATurnTheyGuessWhoMovesUntilAHandIsUp) {
  start(4, {{"game", "classic"}});
  TestClient& late = join({{"name", "Late"}});
  EXPECT_EQ(late.own()["riddle"], json::parse(R"({"about": "mover", "squares": [1, 2]})"));
  guesses(late, 2);
  sends(on(2), "hand", {{"up", true}});
  EXPECT_EQ(guesses(late, 1), "orders_closed");
  await("floor");
  points(on(2), 6);
  EXPECT_EQ(late.own()["right_guesses"], 1);
}

TEST_F(Guesses, ThereAreNoneForAnOlderClientOrOnceSwitchedOff) {
  start(4);
  const TestClient& newer = join({{"name", "New"}});
  features = json::array();
  EXPECT_FALSE(join({{"name", "Old"}}).own().contains("riddle"));
  referee_sends("configure", {{"guessing", false}});
  EXPECT_FALSE(newer.own().contains("riddle"));
}

/// What the guesser hears until the reveal, and what a spectator hears to the end of the round.
std::pair<std::vector<std::string>, std::vector<std::string>> heard(int order, int guess) {
  Table table;
  table.features = {"guesses"};
  table.start_round({1, 10}, {23, 32}, 10);
  TestClient& guesser = table.join({{"name", "Late"}});
  table.points(table.on(10), order);
  EXPECT_EQ(table.sends(guesser, "guess", {{"square", guess}}), "ack");
  table.await("point");
  std::vector<std::string> before_reveal = guesser.log;
  table.await("orders");
  return {std::move(before_reveal), table.screen->log};
}

TEST(GuessSecrets, AGuessRevealsNoOrderAndChangesNothingInTheGame) {
  EXPECT_EQ(heard(14, 15).first, heard(15, 15).first);
  EXPECT_EQ(heard(15, 14).second, heard(15, 15).second);
}

}  // namespace
}  // namespace livingboard::test
