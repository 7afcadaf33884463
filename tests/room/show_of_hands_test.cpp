#include "room/phases/show_of_hands.hpp"

#include <gtest/gtest.h>

namespace livingboard {
namespace {

using namespace std::chrono_literals;

constexpr PieceId kim{1};
constexpr PieceId lee{2};
constexpr PieceId sam{3};
constexpr HandTimes times{2s, 10s, 20s, 30s, 90s};

class Hands : public testing::Test {
 protected:
  /// Lets the time run to `seconds` after the start.
  Instant at(int seconds) {
    const Instant now{std::chrono::seconds{seconds}};
    while (is_due(show.timer().end(), now)) {
      show.expire(*show.timer().end(), [] { return sam; });
    }
    return now;
  }

  std::optional<PieceId> floor_at(int seconds) {
    at(seconds);
    return show.floor();
  }

  ShowOfHands show{{kim, lee, sam}, times, Instant{}};
};

TEST_F(Hands, TheOnlyMoverHasTheFloorAtOnceAndCannotGiveItBack) {
  show = {{lee}, times, Instant{}};
  EXPECT_EQ(show.floor(), lee);
  EXPECT_FALSE(show.can_give_back());
}

TEST_F(Hands, ALoneHandHasTheFloorAfterTwoSeconds) {
  show.raise(lee, at(5));
  EXPECT_EQ(floor_at(6), std::nullopt);
  EXPECT_EQ(floor_at(7), lee);
}

TEST_F(Hands, OfSeveralTheLastOneUpHasItAsSoonAsTheOthersAreDown) {
  show.raise(kim, at(0));
  show.raise(lee, at(1));
  EXPECT_EQ(floor_at(4), std::nullopt);
  show.lower(kim, at(4));
  EXPECT_EQ(show.floor(), lee);
}

TEST_F(Hands, AfterTenMoreSecondsTheEarliestHandStillUpWins) {
  show.raise(kim, at(0));
  show.raise(lee, at(0));
  show.raise(sam, at(1));
  show.lower(kim, at(3));
  EXPECT_EQ(floor_at(11), std::nullopt);
  EXPECT_EQ(floor_at(12), lee);
}

TEST_F(Hands, WhenAllGoDownItStartsAgain) {
  show.raise(kim, at(10));
  show.lower(kim, at(11));
  EXPECT_EQ(floor_at(30), std::nullopt);
  EXPECT_EQ(floor_at(31), sam);
}

TEST_F(Hands, TheFloorGoesBackOnceAndThenABotMoves) {
  show.give_floor(kim, at(0));
  EXPECT_EQ(floor_at(29), kim);
  EXPECT_EQ(floor_at(30), std::nullopt);
  show.raise(lee, at(30));
  at(61);
  EXPECT_FALSE(show.is_forfeit());
  at(62);
  EXPECT_TRUE(show.is_forfeit());
}

TEST_F(Hands, ATurnEndsAfterNinetySecondsHoweverOftenHandsGoUpAndDown) {
  for (int second = 0; second < 89; ++second) {
    show.raise(kim, at(second));
    show.lower(kim, at(second));
  }
  at(89);
  EXPECT_FALSE(show.is_forfeit());
  at(90);
  EXPECT_TRUE(show.is_forfeit());
}

}  // namespace
}  // namespace livingboard
