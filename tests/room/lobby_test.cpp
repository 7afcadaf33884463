#include <set>

#include <gtest/gtest.h>

#include "tests/room/table.hpp"

namespace livingboard::test {
namespace {

class Lobby : public testing::Test, public Table {
 protected:
  void fill(int people, const char* side = nullptr) {
    for (int count = 0; count < people; ++count) {
      json wish{{"name", "P" + std::to_string(phones.size() + 1)}};
      if (side != nullptr) {
        wish["side"] = side;
      }
      ASSERT_EQ(outcome(join(wish).reply()), "ack");
    }
  }

  int count(const char* field, const json& value) const {
    int found = 0;
    for (const json& entry : seen("seats")) {
      found += entry[field] == value ? 1 : 0;
    }
    return found;
  }
};

TEST_F(Lobby, BalancesThoseWhoJoinAndGivesEachASquare) {
  fill(3);
  EXPECT_EQ(seat_on(1)["name"], "P1");
  EXPECT_EQ(seat_on(32)["name"], "P2");
  EXPECT_EQ(seat_on(2)["name"], "P3");
}

TEST_F(Lobby, TakesACodeInAnyCaseWithStraySpacesAndDashes) {
  std::string typed = " ";
  for (const char letter : room.code) {
    typed += {static_cast<char>(letter - 'A' + 'a'), '-'};
  }
  EXPECT_EQ((*world.view(typed))["room"]["code"], room.code);
  EXPECT_EQ(world.view(room.code + "B").error().code, ErrorCode::unknown_room);
}

TEST_F(Lobby, GrowsTheBoardWithTheHeadCountUnlessTheRefereeFixesIt) {
  fill(24);
  EXPECT_EQ(seen("room")["size"], 8);
  fill(1);
  EXPECT_EQ(seen("room")["size"], 10);
  EXPECT_EQ(seat_on(50)["name"], "P2");

  referee_sends("configure", {{"size", 8}});
  EXPECT_EQ(seen("room")["suggested_size"], 10);
  EXPECT_EQ(count("start", nullptr), 1);
  EXPECT_EQ(outcome(join({{"name", "Kim"}, {"side", "red"}}).reply()), "side_full");
  EXPECT_EQ(referee_sends("start"), "ack");
  EXPECT_EQ(count("piece", nullptr), 1);
}

TEST_F(Lobby, WhenSomeoneLeavesOnlyTheLastOfTheirSideMoves) {
  fill(4, "red");
  EXPECT_EQ(sends(on(2), "leave"), "ack");
  EXPECT_EQ(seat_on(2)["name"], "P4");
  EXPECT_EQ(seat_on(3)["name"], "P3");
}

TEST_F(Lobby, BotsFillTheEmptyPlacesAndMakeWayForPeople) {
  fill(3);
  referee_sends("set_bots", {{"per_side", 4}});
  EXPECT_EQ(count("holder", "bot"), 5);
  fill(1);
  EXPECT_EQ(count("holder", "bot"), 4);
  EXPECT_EQ(seat_on(31)["name"], "P4");
  EXPECT_EQ(sends(on(31), "choose_side", {{"side", "red"}}), "ack");
  EXPECT_EQ(count("side", "red"), 4);
  referee_sends("set_bots", {{"per_side", 0}});
  EXPECT_EQ(seen("seats").size(), 4U);
}

TEST_F(Lobby, APhoneCarriesSeatsForTeammatesAndAShuffleKeepsThemTogether) {
  fill(7);
  TestClient& phone = *phones.front();
  const int second = world.send(phone, {{"type", "join"}, {"name", "Sam"}})["seat"];
  EXPECT_EQ(resume(phone).state["you"].size(), 2U);

  std::set<json> arrangements;
  for (int times = 0; times < 10; ++times) {
    EXPECT_EQ(seat(second)["side"], seat(1)["side"]);
    referee_sends("shuffle");
    EXPECT_EQ(count("side", "red"), 4);
    arrangements.insert(seen("seats"));
  }
  EXPECT_GT(arrangements.size(), 5U);
}

TEST_F(Lobby, AJoinThatIsSentAgainGetsTheSameSeat) {
  const json wish{{"name", "Kim"}, {"nonce", "only this phone knows"}};
  const json first = join(wish).reply();
  const json again = join(wish).reply();
  EXPECT_EQ(again["seat"], first["seat"]);
  EXPECT_EQ(seen("seats").size(), 1U);
  EXPECT_TRUE(world.hello(room.code, {{"tokens", {first["token"]}}}).own().is_null());
}

TEST_F(Lobby, TheRefereeTradesPlacesAndBalances) {
  fill(5, "red");
  fill(1, "white");
  EXPECT_EQ(referee_sends("place", {{"seat", 1}, {"side", "white"}, {"square", 32}}), "ack");
  EXPECT_EQ(seat_on(32)["name"], "P1");
  EXPECT_EQ(seat_on(1)["name"], "P6");
  EXPECT_EQ(referee_sends("place", {{"seat", 1}, {"side", "red"}, {"square", 20}}), "bad_option");
  referee_sends("balance");
  EXPECT_EQ(count("side", "red"), 3);
  EXPECT_EQ(seat_on(1)["name"], "P6");
}

TEST_F(Lobby, GeneratedNamesReplaceEveryNameAndAllDiffer) {
  fill(30);
  referee_sends("configure", {{"generated_names", true}});
  fill(34);
  std::set<std::string> names;
  for (const json& entry : seen("seats")) {
    const std::string name = entry["name"];
    EXPECT_TRUE(name.size() > 2 && name[1] > '9') << name;
    names.insert(name);
  }
  EXPECT_EQ(names.size(), 64U);
}

TEST_F(Lobby, OptionsApplyOnTopOfAPresetAndABadOneChangesNothing) {
  referee_sends("configure", {{"preset", "as_written"}});
  EXPECT_EQ(seen("room")["settings"]["preset"], "as_written");
  referee_sends("configure", {{"preset", "everyone_plays"}, {"options", {{"max_rounds", 20}}}});
  EXPECT_EQ(seen("room")["settings"]["preset"], "everyone_plays") << "as 0.1.0 stored it";
  referee_sends("configure", {{"preset", "everyone_plays"}, {"options", {{"dodge", true}}}});
  const json settings = seen("room")["settings"];
  EXPECT_EQ(settings["preset"], nullptr);
  EXPECT_EQ(settings["options"], json::parse(R"({"fuse": 5, "stay": true, "dodge": true,
    "swap": false, "forced_capture": true, "max_rounds": 35, "stage_one": false,
    "return_after": 2})"));

  for (const char* bad : {R"({"options": {"fuse": 99}})", R"({"options": {"stay": 1}})",
                          R"({"times": {"nap": 1}})", R"({"preset": "odd"})"}) {
    json changes = json::parse(bad);
    changes["locked"] = true;
    EXPECT_EQ(referee_sends("configure", changes), "bad_option");
  }
  EXPECT_EQ((*world.view(room.code))["room"]["settings"], settings);
}

TEST_F(Lobby, AGameNeedsTwoOnEachSide) {
  fill(3);
  EXPECT_EQ(referee_sends("start"), "too_few_players");
  fill(1);
  EXPECT_EQ(referee_sends("start"), "ack");
  EXPECT_EQ(on(31).own()["instruction"]["square"], 31);
  EXPECT_EQ(referee_sends("shuffle"), "not_now");
  EXPECT_EQ(referee_sends("configure", {{"options", {{"fuse", 1}}}}), "not_now");
}

}  // namespace
}  // namespace livingboard::test
