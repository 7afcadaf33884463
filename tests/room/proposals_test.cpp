// Resigning, draws, taking back, and the rematch.

#include "tests/room/captains.hpp"

namespace livingboard::test {
namespace {

class Bargaining : public Captains {
 protected:
  std::string proposes(const char* side, const char* what) {
    return says(side, "propose", {{"what", what}});
  }
  std::string responds(const char* side, const char* what, bool accept) {
    return says(side, "respond", {{"what", what}, {"accept", accept}});
  }

  json classic{{"game", "classic"}};
};

TEST_F(Bargaining, AfterAResignationBothAskForARematchAndChangeSidesWithTheirScores) {
  begin(Against::other_phone, classic);
  const json loser = captain("red")["id"];
  EXPECT_EQ(says("red", "resign"), "ack");
  EXPECT_EQ(says("red", "resign"), "not_now");
  EXPECT_EQ(seen("position")["result"]["reason"], "resigned");
  EXPECT_EQ(seen("room")["score"]["white"], 1);

  says("red", "ready");
  world.pass(1s);
  EXPECT_EQ(phone("white").state["presence"]["ready"], json::array({loser}));
  EXPECT_EQ(seen("room")["status"], "over");
  says("white", "ready");
  EXPECT_EQ(seen("position")["number"], 2);
  EXPECT_EQ(captain("white")["id"], loser);
  EXPECT_EQ(seen("room")["score"], json({{"red", 1}, {"white", 0}, {"draws", 0}}));
}

TEST_F(Bargaining, ADrawOutlastsItsProposersMoveAndNotTheReply) {
  begin(Against::other_phone, classic);
  proposes("red", "draw");
  EXPECT_EQ(responds("red", "draw", true), "not_now");
  answers("red");
  EXPECT_EQ(seen("room")["proposal"]["what"], "draw");
  answers("white");
  EXPECT_FALSE(seen("room").contains("proposal"));
  EXPECT_EQ(responds("white", "draw", true), "not_now");

  proposes("red", "draw");
  EXPECT_EQ(responds("white", "draw", true), "ack");
  EXPECT_EQ(seen("position")["result"]["reason"], "agreed");
  EXPECT_EQ(seen("position")["result"]["winner"], "draw");
}

TEST_F(Bargaining, WhatWasDeclinedCannotBeAskedAgainBeforeTheNextStep) {
  begin(Against::other_phone, classic);
  proposes("red", "draw");
  responds("white", "draw", false);
  EXPECT_EQ(seen("room")["proposal"]["declined"], true);
  EXPECT_EQ(proposes("red", "draw"), "not_now");
  answers("red");
  EXPECT_EQ(own("red")["can_propose"], json::array({"draw", "take_back"}));
  EXPECT_EQ(own("white")["can_propose"], json::array({"draw"}));
}

TEST_F(Bargaining, ATakeBackReachesTheProposersLastMove) {
  begin(Against::other_phone, classic);
  const json start = seen("position")["squares"];
  answers("red");
  answers("white");
  proposes("red", "take_back");
  EXPECT_EQ(responds("white", "take_back", true), "ack");
  EXPECT_EQ(responds("white", "take_back", true), "not_now");
  EXPECT_EQ(seen("position")["squares"], start);
  EXPECT_EQ(seen("position")["turn"], "red");
}

TEST_F(Bargaining, TheComputerAllowsATakeBackOnceForTwoTaps) {
  begin(Against::computer, classic);
  answers("red");
  const json after_one = seen("position")["squares"];
  answers("red");
  const json tap{{"what", "take_back"}, {"prompt", seen("phase")["prompt"]}};
  EXPECT_EQ(says("red", "propose", tap), "ack");
  EXPECT_EQ(says("red", "propose", tap), "stale_prompt");
  EXPECT_EQ(seen("position")["squares"], after_one);
}

TEST_F(Bargaining, TheComputerTakesADrawOnlyIfItIsNotAhead) {
  begin(Against::computer, {{"game", "classic"}, {"options", {{"fen", "B:W30,31,32:B1,2"}}}});
  proposes("red", "draw");
  EXPECT_EQ(seen("room")["proposal"]["declined"], true);
  says("red", "resign");
  says("red", "ready");
  EXPECT_EQ(proposes("white", "draw"), "ack");
  EXPECT_EQ(seen("position")["result"]["reason"], "agreed");
}

TEST_F(Bargaining, AMoveMoreIsNoLeadToTheComputer) {
  begin(Against::computer, classic);
  says("red", "resign");
  says("red", "ready");
  EXPECT_EQ(proposes("white", "draw"), "ack");
  EXPECT_EQ(seen("room")["status"], "over");
}

TEST_F(Bargaining, NoPickIsTakenBackOnceTheSecretSetUpHasBegun) {
  begin(Against::same_phone,
        {{"game", "enchanted"}, {"size", 6}, {"options", {{"deal", "draft"}}}});
  while (phase() == "choose") {
    ASSERT_EQ(answers(seen("position")["turn"]), "ack");
  }
  EXPECT_EQ(proposes("red", "take_back"), "not_now");
}

TEST_F(Bargaining, OnOnePhoneNobodyIsAskedTwiceAndASecretSetUpStays) {
  begin(Against::same_phone, {{"game", "enchanted"}});
  EXPECT_FALSE(own("red").contains("can_propose"));
  says("red", "ready");
  says("white", "ready");
  EXPECT_EQ(proposes("red", "take_back"), "not_now");
  EXPECT_EQ(proposes("red", "draw"), "ack");
  EXPECT_EQ(seen("room")["status"], "over");
}

TEST_F(Bargaining, NobodyBargainsForPeopleOrWithThem) {
  start(6, classic);
  EXPECT_EQ(sends(on(1), "resign"), "forbidden");
  referee_sends("appoint", {{"seat", seat_on(1)["id"]}, {"captain", true}});
  EXPECT_EQ(says("red", "resign"), "not_now");
  referee_sends("remove", {{"seats", {seat_on(2)["id"], seat_on(3)["id"]}}});
  EXPECT_EQ(proposes("red", "draw"), "not_now");
  EXPECT_EQ(says("red", "resign"), "ack");
}

}  // namespace
}  // namespace livingboard::test
