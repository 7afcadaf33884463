#include <set>

#include <gmock/gmock.h>

#include "tests/room/classroom.hpp"

namespace livingboard::test {
namespace {

using testing::ElementsAre;

class ClassList : public testing::Test, public Classroom {
 protected:
  std::vector<int> starters(const char* side) const {
    return seats_that(
        [&](const json& one) { return one["side"] == side && !one["start"].is_null(); });
  }
  void play_a_game() {
    ASSERT_EQ(referee_sends("start"), "ack");
    referee_sends("end_game");
  }
  /// As a store holds it that has not been looked at.
  bool is_kept_after(Duration time) {
    world.crash();
    world.pass(time);
    return world.disk.rooms.contains(RoomCode::parse(room.code).value());
  }
  int days_left() { return (*world.view(room.code))["deleted_in_s"].get<int>() / (24 * 60 * 60); }
};

TEST_F(ClassList, IsAddedWholeOrNotAtAll) {
  for (const auto& [name, code] : {std::pair{"SAM", "name_taken"},
                                   {" ", "name_empty"},
                                   {"Wolfeschlegelsteinhausen", "name_too_long"}}) {
    EXPECT_EQ(referee_sends("enrol", {{"people", {{{"name", "Sam"}}, {{"name", name}}}}}), code);
    EXPECT_EQ(referee->reply()["detail"], "1");
  }
  EXPECT_EQ(seen("seats").size(), 0U);
}

TEST_F(ClassList, ARoomHolds120PeopleAbsentOrNot) {
  EXPECT_EQ(enrol(121), "room_full");
  EXPECT_EQ(enrol(120), "ack");
  referee_sends("set_absent", {{"seats", {1}}, {"absent", true}});
  EXPECT_EQ(outcome(join({{"name", "One more"}}).reply()), "room_full");
  EXPECT_EQ(outcome(join({{"seat", 120}}).reply()), "ack");
  EXPECT_EQ(referee_sends("place", {{"seat", 2}, {"side", "red"}}), "ack");
}

TEST_F(ClassList, TheAbsentGetNoSquareAndTheSidesStayEven) {
  enrol(8);
  referee_sends("set_absent", {{"seats", {1, 3}}, {"absent", true}});
  EXPECT_EQ(starters("red").size(), 3U);
  EXPECT_EQ(starters("white").size(), 3U);
  EXPECT_EQ(referee_sends("place", {{"seat", 1}, {"side", "white"}}), "not_now");
  referee_sends("shuffle");
  EXPECT_EQ(starters("red").size(), 3U);
  referee_sends("start");
  EXPECT_THAT(seats_that([](const json& one) { return one["piece"].is_null(); }),
              ElementsAre(1, 3));
  EXPECT_EQ(referee_sends("substitute", {{"seat", 2}, {"with", 1}}), "not_now");
}

TEST_F(ClassList, ABotPlaysOnForSomeoneWhoGoesHome) {
  start_pointing();
  referee_sends("set_absent", {{"seats", {1}}, {"absent", true}});
  world.crash();
  reconnect_all();
  EXPECT_EQ(seat(1)["absent"], true);
  EXPECT_EQ(seat(1)["piece"], nullptr);
  EXPECT_EQ(seat(5)["holder"], "bot");
}

TEST_F(ClassList, APhoneTakesItsOwnNameAndGivesItBack) {
  referee_sends("enrol", {{"people", {{{"name", "Sam"}, {"absent", true}}}}});
  referee_sends("join", {{"name", "Teacher"}});
  join({{"seat", 1}, {"nonce", "once"}});
  TestClient& phone = join({{"seat", 1}, {"nonce", "once"}});
  EXPECT_EQ(phone.own()["seat"], 1);
  EXPECT_FALSE(seat(1).contains("absent"));
  EXPECT_EQ(outcome(join({{"seat", 1}}).reply()), "name_taken");
  EXPECT_EQ(outcome(join({{"seat", 2}}).reply()), "unknown_seat");

  sends(phone, "leave");
  EXPECT_EQ(seat(1)["holder"], "dashboard");
  referee_sends("configure", {{"locked", true}});
  EXPECT_EQ(outcome(join({{"seat", 1}}).reply()), "locked");
}

TEST_F(ClassList, EachRematchBringsOnThoseWhoHavePlayedLeast) {
  referee_sends("configure", {{"size", 6}});
  enrol(31);
  for (int game = 0; game < 7; ++game) {
    play_a_game();
    world.crash();
    reconnect_all();
    std::set<int> counts;
    for (const json& one : seen("seats")) {
      counts.insert(one.value("played", 0));
    }
    EXPECT_LE(*counts.rbegin() - *counts.begin(), 1) << "after game " << game;
  }
}

TEST_F(ClassList, AGameThatIsUndoneAndEndsAgainCountsOnce) {
  referee_sends("configure", {{"size", 6}});
  enrol(14);
  play_a_game();
  const std::vector<int> next = starters("red");
  EXPECT_THAT(next, testing::Contains(13));
  referee_sends("undo");
  referee_sends("end_game");
  EXPECT_EQ(seat(1)["played"], 1);
  EXPECT_EQ(starters("red"), next);
}

TEST_F(ClassList, NobodyRotatesOnceThatIsSwitchedOff) {
  referee_sends("configure", {{"size", 6}, {"rotate", false}});
  enrol(14);
  play_a_game();
  EXPECT_THAT(starters("red"), ElementsAre(1, 3, 5, 7, 9, 11));
}

TEST_F(ClassList, ARoomsNameIsCleanedLikeAPersons) {
  referee_sends("configure", {{"name", "  5B \n Tuesday "}});
  EXPECT_EQ(referee_sends("configure", {{"name", std::string(41, 'x')}}), "name_too_long");
  EXPECT_EQ(seen("room")["settings"]["name"], "5B Tuesday");
  referee_sends("configure", {{"name", " "}});
  EXPECT_EQ(seen("room")["settings"]["name"], "");
}

TEST_F(ClassList, ARoomThatIsKeptLastsAYear) {
  referee_sends("configure", {{"keep", true}});
  EXPECT_EQ(seen("room")["keeping"], "unjoined");
  enrol(4);
  EXPECT_EQ(days_left(), 365);
  EXPECT_TRUE(is_kept_after(std::chrono::days{364}));
  EXPECT_FALSE(is_kept_after(std::chrono::days{2}));
}

TEST_F(ClassList, ALookDoesNotPutOffTheDayOfDeletionButADashboardDoes) {
  enrol(4);
  ASSERT_TRUE(is_kept_after(std::chrono::days{10}));
  EXPECT_EQ(days_left(), 20);
  world.pass(std::chrono::days{5});
  EXPECT_EQ(days_left(), 15);
  reconnect_all();
  world.crash();
  EXPECT_EQ(days_left(), 30);
}

}  // namespace
}  // namespace livingboard::test
