// Orders, deeds, powers, names and places belong to people, and the floor stays under them.

#include <gtest/gtest.h>

#include "tests/room/table.hpp"

namespace livingboard::test {
namespace {

class People : public testing::Test, public Table {
 protected:
  /// Kim, on seat 3, jumps from 10 to 19.
  void play_a_capture() {
    start_round({1, 2, 10}, {15, 24, 31, 32}, 32);
    referee_sends("rename", {{"seat", 3}, {"name", "Kim"}});
    points(on(10), 19);
    await("walk");
    await("orders");
  }

  /// The people's entries of the result, by name.
  json jumps() const {
    json counts;
    for (const json& player : seen("position")["result"]["players"]) {
      counts[player["name"].get<std::string>()] = player["jumps"];
    }
    return counts;
  }

  /// The phone on 10 has given an order, and misses the restart that loses it.
  TestClient& restart_without_a_phone() {
    start_round({1, 2, 10}, {23, 31, 32}, 32);
    TestClient& away = on(10);
    points(away, 14);
    std::erase(phones, &away);
    world.crash();
    reconnect_all();
    referee_sends("resume");
    return away;
  }

  json powers(const char* side) const { return seen("room")["settings"]["options"][side]; }
};

TEST_F(People, ARestartedRoundWaitsForThoseWhoAreAway) {
  const TestClient& away = restart_without_a_phone();
  world.pass(40s);
  EXPECT_EQ(sends(on(32), "count"), "too_early");
  TestClient& back = resume(away);
  EXPECT_EQ(points(back, 14), "ack");
  EXPECT_EQ(sends(on(32), "count"), "ack");
  await("walk");
  EXPECT_EQ(back.own()["instruction"]["square"], 14);
  EXPECT_FALSE(back.own().contains("dropped"));
}

TEST_F(People, WhoeverComesBackTooLateIsToldThatTheirOrderDidNotCount) {
  const TestClient& away = restart_without_a_phone();
  const json round = seen("phase")["prompt"];
  await("walk");
  world.crash();
  EXPECT_EQ(resume(away).own()["dropped"], json::array({round}));
}

TEST_F(People, AnOrderThatTheRefereeVoidsIsToldAsDropped) {
  for (const char* type : {"undo", "correct", "substitute"}) {
    Table table;
    table.start_round({1, 2, 10}, {23, 31, 32}, 32);
    TestClient& phone = table.on(10);
    const TestClient& undecided = table.on(1);
    const json round = table.seen("phase")["prompt"];
    table.points(phone, 14);
    table.referee_sends(type, {{"seat", 3}});
    EXPECT_EQ(phone.own()["dropped"], json::array({round})) << type;
    EXPECT_FALSE(undecided.own().contains("dropped")) << type;
  }
}

TEST_F(People, ASubstituteGetsOnlyTheirOwnJumpsAndAnUndoTakesBackWhoseTheyWere) {
  play_a_capture();
  TestClient& late = join({{"name", "Lee"}});
  referee_sends("substitute", {{"seat", 3}, {"with", late.own()["seat"]}});
  points(late, 28);
  await("walk");
  world.crash();
  reconnect_all();
  referee_sends("end_game");
  EXPECT_EQ(jumps()["Kim"], 1);
  EXPECT_EQ(jumps()["Lee"], 1);

  referee_sends("undo", {{"steps", 3}});
  await("orders");
  points(on(10), 19);
  await("walk");
  referee_sends("end_game");
  EXPECT_EQ(jumps()["Kim"], 0);
  EXPECT_EQ(jumps()["Lee"], 1);
}

TEST_F(People, AFinishedGameKeepsItsPlayersAndGetsNoMoreSteps) {
  play_a_capture();
  referee_sends("end_game");
  const json replay = *world.replay(room.code, 1);
  sends(on(19), "leave");
  referee_sends("rename", {{"seat", 1}, {"name", "Sam"}});
  referee_sends("hand_over", {{"seat", 2}, {"to", "dashboard"}});
  world.crash();
  reconnect_all();
  EXPECT_EQ(jumps()["Kim"], 1);
  EXPECT_EQ(*world.replay(room.code, 1), replay);

  referee_sends("undo");
  const json players = (*world.replay(room.code, 1))["frames"].back()["players"];
  EXPECT_EQ(players[0]["name"], "Sam");
  EXPECT_EQ(players[2]["bot"], true);
}

TEST_F(People, SomeoneWhomABotReplacedSitsOutUntilTheyAreBack) {
  features = {"walks"};
  start(4);
  TestClient& replaced = on(1);
  referee_sends("substitute", {{"seat", 1}});
  referee_sends("end_game");
  referee_sends("start");
  EXPECT_EQ(seat(1)["sits_out"], true);
  EXPECT_EQ(seat_on(1)["holder"], "bot");

  referee_sends("end_game");
  sends(replaced, "ready");
  referee_sends("start");
  EXPECT_EQ(seat_on(1)["id"], 1);
}

TEST_F(People, ALatecomerTakesThePlaceOfSomeoneWhoLeftAndNoBots) {
  referee_sends("set_bots", {{"per_side", 4}});
  start(2);
  referee_sends("end_game");
  sends(*phones[1], "leave");
  join({{"name", "Vic"}, {"side", "white"}});
  referee_sends("start");
  EXPECT_EQ(seen("position")["squares"].size(), 8U);
}

TEST_F(People, AnAssignedPowerStaysWithItsPerson) {
  for (const char* name : {"Kim", "Lee", "Sam"}) {
    join({{"name", name}, {"side", "red"}});
  }
  join({{"name", "Ada"}, {"side", "white"}});
  referee_sends("configure", json::parse(R"({"game": "enchanted", "options": {"deal": "preset",
    "red_powers": ["scout", "bomb", "rook"], "white_powers": ["rook"]}})"));
  referee_sends("remove", {{"seats", {1}}});
  EXPECT_EQ(seat_on(1)["name"], "Sam");
  EXPECT_EQ(powers("red_powers"), json({"rook", "bomb", nullptr}));

  referee_sends("place", {{"seat", 2}, {"side", "white"}});
  EXPECT_EQ(powers("white_powers"), json({"rook", "bomb"}));
  referee_sends("place", {{"seat", 3}, {"side", "white"}});
  EXPECT_EQ(powers("white_powers"), json({"rook", "bomb"})) << "a side has each power once";
  EXPECT_EQ(powers("red_powers"), json({nullptr, nullptr, nullptr}));
}

TEST_F(People, APowerAssignedToAnEmptyPlaceWaitsForWhoeverComes) {
  referee_sends("configure", json::parse(R"({"game": "enchanted", "options": {"deal": "preset",
    "red_powers": ["scout", "bomb"]}})"));
  join({{"name", "Kim"}, {"side", "red"}});
  referee_sends("set_bots", {{"per_side", 2}});
  join({{"name", "Lee"}, {"side", "red"}});
  EXPECT_EQ(powers("red_powers"), json({"scout", "bomb"}));
}

TEST_F(People, GetTheirRealNamesBackEvenAfterARestart) {
  join({{"name", "Kim"}});
  referee_sends("configure", {{"generated_names", true}});
  EXPECT_EQ(join({{"name", "Lee"}}).own()["real_name"], "Lee");
  world.crash();
  reconnect_all();
  EXPECT_EQ(screen->state.dump().find("Kim"), std::string::npos);
  referee_sends("configure", {{"generated_names", false}});
  EXPECT_EQ(seat(1)["name"], "Kim");
  EXPECT_EQ(seat(2)["name"], "Lee");
}

TEST_F(People, ALatecomerDoesNotChangeTheBoardUntilTheRefereeChooses) {
  start(24);
  join({{"name", "Late"}});
  referee_sends("end_game");
  world.crash();
  reconnect_all();
  referee_sends("start");
  EXPECT_EQ(seen("position")["size"], 8);

  referee_sends("end_game");
  referee_sends("configure", {{"size", nullptr}});
  referee_sends("start");
  EXPECT_EQ(seen("position")["size"], 10);
}

TEST_F(People, AGameThatIsTakenUpAgainBringsItsSettingsBack) {
  start(4, {{"game", "enchanted"}, {"options", {{"deal", "draft"}}}});
  const json settings = seen("room")["settings"];
  referee_sends("end_game");
  referee_sends("configure", {{"game", "tag"}, {"size", 10}});
  referee_sends("undo");
  EXPECT_EQ(seen("room")["settings"]["game"], "enchanted");
  EXPECT_EQ(seen("room")["settings"]["options"], settings["options"]);
  EXPECT_EQ(seen("room")["size"], 8);
}

TEST_F(People, ItIsWarnedBeforeAndOnItsFarRow) {
  start_round({1, 2, 25}, {13, 31, 32}, 25);
  const json choices = on(25).own()["choices"];
  for (const json& choice : choices) {
    EXPECT_EQ(choice.contains("last_chance"), choice["kind"] == "step");
  }
  EXPECT_FALSE(seen("position").contains("last_chance"));
  referee_sends("correct", json::parse(R"({"pieces": [{"piece": 2, "square": 29}]})"));
  EXPECT_EQ(seen("position")["last_chance"], true);
}

TEST_F(People, AreToldWhoComesBackAndWhatNotBeingItIsWorth) {
  start_round({1, 2, 10}, {15, 24, 31, 32}, 32, {{"options", {{"return_after", 2}}}});
  points(on(10), 19);
  await("walk");
  referee_sends("correct", json::parse(R"({"pieces": [{"piece": 0, "square": 0}]})"));
  EXPECT_EQ(seen("position")["returning"], json::array({3}));
  referee_sends("end_game");
  EXPECT_EQ(seen("position")["bonus"], json({{"side", "red"}, {"points", 2}}));
}

}  // namespace
}  // namespace livingboard::test
