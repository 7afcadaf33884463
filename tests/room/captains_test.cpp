// One person plays a whole side.

#include "tests/room/captains.hpp"

namespace livingboard::test {
namespace {

bool tells_a_secret(const json& entries) {
  return std::ranges::any_of(entries, [](const json& entry) {
    return entry.contains("choices") || entry.contains("pending") || entry.contains("placing") ||
           entry.contains("powers");
  });
}

TEST_F(Captains, EachGameIsPlayedToItsEndInEachWayAndNoTimePasses) {
  const std::vector<json> games{{{"game", "tag"}},
                                {{"game", "classic"}, {"size", 6}},
                                {{"game", "enchanted"}, {"options", {{"deal", "draft"}}}}};
  for (const Against against : {Against::computer, Against::other_phone, Against::same_phone}) {
    for (const json& settings : games) {
      SCOPED_TRACE(settings.dump());
      room = *world.create_room();
      phones.clear();
      reconnect_all();
      begin(against, settings);
      const Instant began = world.now();
      play_out();
      EXPECT_EQ(world.now(), began);
      const json players = seen("position")["result"]["players"];
      EXPECT_EQ(players[0]["captain"], true);
      EXPECT_EQ(players.size(), against != Against::computer ? 2 : 1 + led("red").size());
    }
  }
}

TEST_F(Captains, ARoomIsCreatedWithItsSettingsOrRefusedIfItCouldNotStart) {
  const auto made = world.create_room({{"game", "classic"}, {"settings", {{"captains", 2}}}});
  const json settings = (*world.view(made->code))["room"]["settings"];
  EXPECT_EQ(settings["pace"], "untimed");
  EXPECT_EQ(settings["played_on"], "screens");

  const json by_square{{"captains", 1}, {"size", 6}, {"options", {{"deal", "by_square"}}}};
  EXPECT_EQ(world.create_room({{"game", "enchanted"}, {"settings", by_square}}).error().detail,
            "size");
}

TEST_F(Captains, OnlyAsManyJoinAsTheRoomHasPlacesFor) {
  EXPECT_EQ(outcome(join({{"captain", true}}).reply()), "forbidden");
  referee_sends("configure", {{"captains", 2}});
  join({{"captain", true}, {"side", "white"}});
  EXPECT_EQ(seen("room")["status"], "lobby");
  EXPECT_EQ(outcome(join({{"captain", true}, {"side", "white"}}).reply()), "side_full");
  EXPECT_EQ(outcome(join({{"captain", true}}).reply()), "ack");
  EXPECT_EQ(outcome(join({{"captain", true}}).reply()), "room_full");
  EXPECT_EQ(led("red").size(), 12U);
}

TEST_F(Captains, ATurnHasNoHandsNoWalkAndNoClock) {
  begin(Against::other_phone, {{"game", "classic"}});
  EXPECT_EQ(seen("phase")["asked"].size(), 4U);
  EXPECT_FALSE(seen("phase").contains("remaining_ms"));
  world.pass(2h);
  EXPECT_EQ(answers("white"), "not offered");
  EXPECT_EQ(sends(phone("white"), "answer", {{"seat", seat_on(9)["id"]}, {"choice", 0}}),
            "not_your_seat");
  EXPECT_EQ(sends(phone("red"), "leave", {{"seat", seat_on(9)["id"]}}), "not_your_seat");
  EXPECT_EQ(answers("red"), "ack");
  EXPECT_EQ(phase(), "choose");
  EXPECT_EQ(phone("white").state["step"]["events"][0]["kind"], "go");
  EXPECT_EQ(phone("red").state["presence"]["waiting"], json::array({captain("white")["id"]}));
  EXPECT_EQ(seen("presence")["walks"], json::array());
}

TEST_F(Captains, OnAFloorThereIsTimeToMoveTheCones) {
  begin(Against::computer, {{"game", "classic"}, {"played_on", "floor"}});
  EXPECT_EQ(phase(), "walk");
  world.pass(8s);
  EXPECT_EQ(phase(), "choose");
}

TEST_F(Captains, WithAClockABotMovesWhenTheTimeIsUp) {
  begin(Against::other_phone, {{"game", "classic"}, {"pace", "normal"}});
  world.pass(89s);
  EXPECT_EQ(seen("position")["turn"], "red");
  world.pass(1s);
  EXPECT_EQ(seen("position")["turn"], "white");
}

TEST_F(Captains, OrdersAreTakenAllOrNoneAndPiecesWithoutOneStay) {
  begin(Against::other_phone, tag_round());
  const json piece = seat_on(9)["piece"];
  const auto order = [](const json& which, int choice) {
    return json{{"piece", which}, {"choice", choice}};
  };
  EXPECT_EQ(says("red", "orders", {{"orders", {order(piece, 0), order(0, 9)}}}), "illegal_choice");
  EXPECT_EQ(says("red", "orders", {{"orders", {order(piece, 0), order(23, 0)}}}), "not_asked");
  EXPECT_FALSE(phone("red").own(seat_on(9)["id"]).contains("pending"));

  const json before = seen("position")["squares"];
  EXPECT_EQ(says("red", "orders", {{"orders", {order(piece, 0)}}}), "ack");
  EXPECT_EQ(own("red")["ready"], true);
  EXPECT_EQ(says("white", "orders", {{"orders", json::array()}}), "ack");
  json expected = before;
  expected[piece.get<int>()] = 14;
  EXPECT_EQ(seen("position")["squares"], expected);
}

TEST_F(Captains, WhereNobodyMayStayEachPieceNeedsAnOrder) {
  begin(Against::computer, {{"options", {{"stage_one", false}, {"stay", false}}}});
  EXPECT_EQ(says("red", "orders", {{"orders", json::array()}}), "illegal_choice");
}

TEST_F(Captains, ASharedPhoneIsToldOneSidesOrdersAtATime) {
  begin(Against::same_phone, tag_round());
  EXPECT_TRUE(tells_a_secret(led("red")));
  EXPECT_FALSE(tells_a_secret(led("white")));
  says("red", "orders", {{"orders", {{{"piece", 8}, {"choice", 0}}}}});
  resume(phone("red"));
  EXPECT_FALSE(tells_a_secret(led("red")));
  EXPECT_FALSE(own("red").contains("asked"));
  EXPECT_EQ(own("white")["asked"], true);
  EXPECT_EQ(says("red", "orders", {{"orders", json::array()}}), "not_asked");
}

TEST_F(Captains, ASharedPhoneIsToldOneSidesPowersAndPlacingAtATime) {
  begin(Against::same_phone, {{"game", "enchanted"}});
  EXPECT_TRUE(tells_a_secret(led("red")));
  EXPECT_FALSE(tells_a_secret(led("white")));
  EXPECT_EQ(sends(phone("red"), "answer", {{"seat", led("red")[0]["seat"]}, {"choice", 5}}), "ack");
  EXPECT_EQ(says("red", "ready"), "ack");
  resume(phone("red"));
  EXPECT_FALSE(tells_a_secret(led("red")));
  EXPECT_TRUE(tells_a_secret(led("white")));
  for (const int guess : {4, 5}) {
    EXPECT_EQ(sends(phone("red"), "answer", {{"seat", led("red")[0]["seat"]}, {"choice", guess}}),
              "not_asked");
  }
  EXPECT_EQ(says("white", "ready"), "ack");
  EXPECT_EQ(seen("position")["squares"][0], 6);
}

TEST_F(Captains, AGameComesBackPausedAndItsCaptainsPlayOn) {
  begin(Against::other_phone, {{"game", "classic"}});
  answers("red");
  world.crash();
  reconnect_all();
  EXPECT_EQ(answers("white"), "paused");
  says("red", "ready");
  says("white", "ready");
  EXPECT_EQ(answers("white"), "ack");
  EXPECT_EQ((*world.replay(room.code, 1))["frames"][0]["players"][0],
            json({{"name", "Captain 1"}, {"side", "red"}, {"bot", false}, {"captain", true}}));
}

TEST_F(Captains, WhenOneLeavesTheComputerTakesOverInOneStep) {
  begin(Against::other_phone, {{"game", "classic"}});
  says("white", "leave");
  EXPECT_EQ(seen("step")["index"], 1);
  answers("red");
  EXPECT_EQ(seen("position")["turn"], "red");
}

TEST_F(Captains, OneFacesASideOfPeopleWhoseClientsKnowNothingOfCaptains) {
  TestClient& leader = join({{"name", "Kim"}, {"side", "white"}});
  ASSERT_EQ(referee_sends("appoint", {{"seat", leader.own()["seat"]}, {"captain", true}}), "ack");
  start(6, tag_round());
  EXPECT_EQ(led("white").size(), 6U);
  EXPECT_EQ(phones[1]->state["you"].size(), 1U);
  EXPECT_EQ(seen("presence")["waiting"].size(), 6U) << "only the people are called to be ready";
  referee_sends("skip");
  referee_sends("correct", {{"it", seat_on(6)["piece"]}});
  await("orders");
  EXPECT_EQ(seen("phase")["total_ms"], 25'000);

  for (int square = 1; square <= 6; ++square) {
    EXPECT_EQ(points(on(square), square == 5 ? 9 : 0), "ack");
  }
  world.pass(10s);
  EXPECT_EQ(sends(on(6), "count"), "too_early");
  says("white", "orders", {{"orders", json::array()}});
  EXPECT_EQ(sends(on(6), "count"), "ack");
  EXPECT_EQ(phase(), "countdown");
  await("walk");
  EXPECT_EQ(on(9).own()["instruction"]["square"], 9);
}

TEST_F(Captains, ACaptainNeedsAPhoneOfTheirOwn) {
  TestClient& shared = join({{"name", "Kim"}});
  world.send(shared, {{"type", "join"}, {"name", "Lee"}});
  referee_sends("join", {{"name", "Sam"}});
  for (const int id : {1, 3}) {
    EXPECT_EQ(referee_sends("appoint", {{"seat", id}, {"captain", true}}), "bad_option");
  }
  referee_sends("hand_over", {{"seat", 2}, {"to", "phone"}});
  EXPECT_EQ(referee_sends("appoint", {{"seat", 1}, {"captain", true}}), "ack");
  EXPECT_EQ(referee_sends("hand_over", {{"seat", 1}, {"to", "dashboard"}}), "bad_option");
}

TEST_F(Captains, AmongPeopleACaptainHasOneHand) {
  start(20, {{"game", "classic"}});
  for (const int square : {9, 10}) {
    referee_sends("substitute", {{"seat", seat_on(square)["id"]}});
  }
  ASSERT_EQ(referee_sends("appoint", {{"seat", seat_on(1)["id"]}, {"captain", true}}), "ack");
  ASSERT_EQ(phase(), "hands");
  for (const int square : {9, 10}) {
    EXPECT_EQ(sends(phone("red"), "hand", {{"seat", seat_on(square)["id"]}, {"up", true}}), "ack");
  }
  EXPECT_EQ(seen("phase")["hands"], json::array({seat_on(10)["piece"]}));
  await("floor");
  EXPECT_EQ(answers("red"), "ack");
}

TEST_F(Captains, AtATableAMoveIsOwedUntilItsPlayerSaysThatItIsMade) {
  features = {"walks"};
  start(4, {{"game", "classic"}, {"played_on", "table"}});
  referee_sends("give_floor", {{"seat", seat_on(2)["id"]}});
  ASSERT_EQ(points(on(2), 6), "ack");
  EXPECT_EQ(phase(), "hands");
  const json walk = on(6).own()["walk"];
  EXPECT_EQ(walk["to"], 6);
  EXPECT_EQ(walk["confirm"], true);
}

}  // namespace
}  // namespace livingboard::test
