// What one pawn can do, for each power. Red is to move, and its home row is drawn first:
//
//     1   2   3   4
//   5   6   7   8
//     9  10  11  12
//  13  14  15  16    and so on to 32. Empty rows at the end are left out.

#include <map>
#include <set>

#include <gmock/gmock.h>

#include "games/enchanted/turn.hpp"
#include "tests/support/diagram.hpp"

namespace livingboard::enchanted {
namespace {

using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::UnorderedElementsAre;

class Sketch {
 public:
  Sketch(std::string drawing, const std::map<int, Power>& powers) {
    const auto is_square = [](char letter) { return letter > ' '; };
    drawing.append(32 - std::ranges::count_if(drawing, is_square), '.');
    field.board = test::draw(drawing);
    for (const auto& [square, power] : powers) {
      field.powers[test::on(field.board, square)] = power;
    }
  }

  /// Such as "10>K19 15x": the pawn on 10 ends as a king on 19, and the one on 15 is out.
  std::set<std::string> outcomes(int square) const {
    std::set<std::string> found;
    Inquiry inquiry{.must_capture = !bound_pawns(field).empty(), .sequences_left = 1'000};
    for (const Action& action : actions_of(field, test::on(field.board, square), inquiry)) {
      Field after = field;
      after.board = action.board();
      Events unread;
      crown_latent(after, unread);
      found.insert(changes_in(after.board));
    }
    return found;
  }

  Deck deck;
  Field field{.board = Board{Grid::standard()}, .deck = &deck};

 private:
  std::string changes_in(const Board& after) const {
    std::map<int, std::string> changes;
    for (const PieceId id : after.pieces()) {
      if (const Piece& pawn = after[id]; pawn.square != field.board[id].square) {
        const std::string end = (pawn.king ? ">K" : ">") + std::to_string(to_number(pawn.square));
        changes[to_number(field.board[id].square)] = pawn.is_in() ? end : "x";
      }
    }
    std::string text;
    for (const auto& [from, change] : changes) {
      text += (text.empty() ? "" : " ") + std::to_string(from) + change;
    }
    return text;
  }
};

TEST(Powers, LatentIsCrownedOnTheFarRow) {
  const Sketch sketch{R"(
        w   .   .   .
      .   .   .   .
        .   .   .   .
      .   .   .   .
        .   .   .   .
      .   .   .   .
        .   .   .   r)",
                      {{28, Power::latent}}};
  EXPECT_THAT(sketch.outcomes(28), UnorderedElementsAre("28>K32"));
}

TEST(Powers, LatentIsCrownedWhenAFriendPutsItThere) {
  const Sketch sketch{R"(
        .   .   .   .
      .   .   .   .
        .   .   .   .
      .   .   .   .
        .   .   r   w
      .   .   .   .
        .   .   .   r)",
                      {{19, Power::activation}, {28, Power::latent}}};
  EXPECT_THAT(sketch.outcomes(19), UnorderedElementsAre("19>23", "19>24", "19>24 28>K32"));
}

TEST(Powers, AKingStepsBothWays) {
  const Sketch sketch{R"(
        w   .   .   .
      .   .   .   .
        .   R   .   .
      .   .   .   .)",
                      {{10, Power::latent}}};
  EXPECT_THAT(sketch.outcomes(10), UnorderedElementsAre("10>K6", "10>K7", "10>K14", "10>K15"));
}

TEST(Powers, ScoutMayStepTwice) {
  const Sketch sketch{R"(
        w   .   .   .
      .   .   .   .
        .   r   .   .
      .   .   .   .
        r   .   .   .)",
                      {{10, Power::scout}}};
  EXPECT_THAT(sketch.outcomes(10), UnorderedElementsAre("10>14", "10>15", "10>18", "10>19"));
}

TEST(Powers, ScoutStopsOnTheFarRow) {
  const Sketch sketch{R"(
        w   .   .   .
      .   .   .   .
        .   .   .   .
      .   .   .   .
        .   .   .   .
      .   .   .   .
        .   .   .   r)",
                      {{28, Power::scout}}};
  EXPECT_THAT(sketch.outcomes(28), UnorderedElementsAre("28>32"));
}

TEST(Powers, ChargeMayJumpAfterItsStep) {
  const Sketch sketch{R"(
        .   .   .   .
      .   .   .   .
        .   r   .   .
      .   .   .   .
        .   .   w   .)",
                      {{10, Power::charge}}};
  EXPECT_THAT(sketch.outcomes(10), UnorderedElementsAre("10>14", "10>15", "10>24 19x"));
}

TEST(Powers, PhaseMakesTwoKnightsLeapsOnTheBoard) {
  const Sketch sketch{R"(
        .   .   .   .
      r   w   .   .
        r   .   .   .
      .   .   .   .)",
                      {{5, Power::phase}}};
  EXPECT_THAT(sketch.outcomes(5),
              UnorderedElementsAre("5>13", "5>15", "5>17", "5>18", "5>21", "5>22"));
}

TEST(Powers, LateralShiftsAndThenMustStepOrJump) {
  const Sketch sketch{R"(
        .   .   .   .
      .   .   .   .
        r   r   r   .
      .   .   .   w)",
                      {{9, Power::lateral}, {11, Power::shooter}, {10, Power::slayer}}};
  EXPECT_THAT(sketch.outcomes(9), UnorderedElementsAre("9>19 16x"));
}

TEST(Powers, LateralPassesOtherPawns) {
  const Sketch sketch{R"(
        w   .   .   .
      .   .   .   .
        r   r   r   .
      .   .   .   .)",
                      {{9, Power::lateral}}};
  EXPECT_THAT(sketch.outcomes(9), UnorderedElementsAre("9>13", "9>14", "9>16"));
}

TEST(Powers, TeleportGoesAheadButNotToTheFarRow) {
  const Sketch sketch{R"(
        .   .   .   .
      .   .   .   .
        .   .   .   .
      .   .   .   .
        r   .   .   .
      .   r   w   .)",
                      {{17, Power::teleport}}};
  EXPECT_THAT(sketch.outcomes(17),
              UnorderedElementsAre("17>21", "17>24", "17>25", "17>26", "17>27", "17>28"));
}

TEST(Powers, RetreatStepsBackFromAnEnemy) {
  const Sketch sketch{R"(
        .   .   .   .
      .   .   .   .
        .   r   .   .
      .   w   .   .
        w   .   .   .)",
                      {{10, Power::retreat}}};
  EXPECT_THAT(sketch.outcomes(10), UnorderedElementsAre("10>6", "10>7", "10>15"));
}

TEST(Powers, RetreatNeedsAnEnemyBesideIt) {
  const Sketch sketch{R"(
        w   .   .   .
      .   .   .   .
        .   r   .   .
      .   r   .   .)",
                      {{10, Power::retreat}}};
  EXPECT_THAT(sketch.outcomes(10), UnorderedElementsAre("10>15"));
}

TEST(Powers, BombTakesExactlyTwoNeighbours) {
  const Sketch sketch{R"(
        .   .   .   .
      .   w   .   .
        .   r   .   .
      .   r   r   .)",
                      {{10, Power::bomb}}};
  EXPECT_THAT(sketch.outcomes(10), UnorderedElementsAre("10x 14x 15x", "6x 10x 14x", "6x 10x 15x"));
}

TEST(Powers, BombMeetsTheDutyOnlyWithAnEnemy) {
  const Sketch sketch{R"(
        .   .   .   .
      .   r   r   .
        .   r   .   .
      .   .   w   .)",
                      {{10, Power::bomb}}};
  EXPECT_THAT(sketch.outcomes(10), UnorderedElementsAre("10>19 15x", "6x 10x 15x", "7x 10x 15x"));
}

TEST(Powers, ForwardingTakesAnyEmptySquareOfTheNextRow) {
  const Sketch sketch{R"(
        w   .   .   .
      .   .   .   .
        r   .   .   .
      .   .   r   .)",
                      {{9, Power::forwarding}}};
  EXPECT_THAT(sketch.outcomes(9), UnorderedElementsAre("9>13", "9>14", "9>16"));
}

TEST(Powers, RearGuardMustGoOnBackward) {
  const Sketch sketch{R"(
        .   .   .   .
      .   .   .   .
        .   r   .   .
      .   .   w   w)",
                      {{10, Power::rear_guard}}};
  EXPECT_THAT(sketch.outcomes(10), UnorderedElementsAre("10>12 15x 16x"));
}

TEST(Powers, WizardTeleportsAFriend) {
  const Sketch sketch{R"(
        w   .   .   .
      .   .   .   .
        .   .   .   .
      .   .   .   .
        .   .   .   r
      .   .   .   r)",
                      {{20, Power::wizard}}};
  EXPECT_THAT(sketch.outcomes(20), UnorderedElementsAre("24>25", "24>26", "24>27", "24>28"));
}

TEST(Powers, HoldKeepsAnEnemyFromActing) {
  const Sketch sketch{R"(
        .   .   .   .
      .   .   .   .
        .   r   .   .
      .   .   w   .)",
                      {{15, Power::hold}}};
  EXPECT_THAT(sketch.outcomes(10), IsEmpty());
}

TEST(Powers, AHeldPawnBindsNobodyAndCannotBeSwitched) {
  const Sketch sketch{R"(
        .   .   .   r
      .   .   .   .
        .   r   .   .
      .   .   w   .)",
                      {{4, Power::fellowship}, {15, Power::hold}}};
  EXPECT_THAT(sketch.outcomes(4), UnorderedElementsAre("4>8"));
}

TEST(Powers, MegaJumpMixesWithPlainJumps) {
  const Sketch sketch{R"(
        r   .   .   .
      .   w   .   .
        .   w   .   .
      .   .   .   .
        .   .   w   .)",
                      {{1, Power::mega_jump}}};
  EXPECT_THAT(sketch.outcomes(1), UnorderedElementsAre("1>24 6x 10x 19x"));
}

TEST(Powers, DeceptionSwitchesWithANeighbourOfItsNewSquare) {
  const Sketch sketch{R"(
        r   .   .   .
      r   .   .   .
        .   .   .   .
      .   w   .   .)",
                      {{5, Power::deception}}};
  EXPECT_THAT(sketch.outcomes(5), UnorderedElementsAre("5>9", "5>14 14>9"));
}

TEST(Powers, NoEnemyIsPutOnItsFarRow) {
  const Sketch sketch{R"(
        .   .   .   .
      R   w   .   .
        .   .   .   .
      .   .   .   .)",
                      {{5, Power::deception}}};
  EXPECT_THAT(sketch.outcomes(5), UnorderedElementsAre("5>K1", "5>K9", "5>K6 6>9"));
}

TEST(Powers, OrthogonalMustGoOnInAnyDirection) {
  const Sketch sketch{R"(
        r   .   .   .
      .   .   .   .
        w   .   .   .
      .   .   .   .
        .   w   .   .)",
                      {{1, Power::orthogonal}}};
  EXPECT_THAT(sketch.outcomes(1), UnorderedElementsAre("1>19 9x 18x"));
}

TEST(Powers, OrthogonalNeedsItsWayClear) {
  const Sketch sketch{R"(
        r   .   .   .
      .   w   .   .
        .   w   .   .
      .   .   .   .)",
                      {{1, Power::orthogonal}}};
  EXPECT_THAT(sketch.outcomes(1), UnorderedElementsAre("1>5"));
}

TEST(Powers, PushMovesAWholeLine) {
  const Sketch sketch{R"(
        r   .   .   .
      r   w   .   .
        .   w   .   .
      .   .   .   .)",
                      {{1, Power::push}}};
  EXPECT_THAT(sketch.outcomes(1), UnorderedElementsAre("1>6 6>10 10>15"));
}

TEST(Powers, PushNeedsAnEmptySquareBehindTheLine) {
  const Sketch sketch{R"(
        r   .   .   .
      r   w   .   .
        .   w   .   .
      .   .   r   .)",
                      {{1, Power::push}}};
  EXPECT_THAT(sketch.outcomes(1), IsEmpty());
}

TEST(Powers, GeneralHasTwoFriendsStepToDifferentSquares) {
  const Sketch sketch{R"(
        w   .   .   .
      .   .   .   .
        .   r   .   .
      .   r   r   .)",
                      {{10, Power::general}}};
  EXPECT_THAT(sketch.outcomes(10),
              UnorderedElementsAre("14>17 15>18", "14>17 15>19", "14>18 15>19"));
}

TEST(Powers, RookSlidesUpItsColumn) {
  const Sketch sketch{R"(
        .   .   .   r
      .   .   .   .
        .   .   .   .
      .   .   .   .
        .   .   .   .
      .   .   .   .
        .   .   .   w)",
                      {{4, Power::rook}}};
  EXPECT_THAT(sketch.outcomes(4), UnorderedElementsAre("4>8", "4>12", "4>20"));
}

TEST(Powers, BishopSlidesUpToAPawn) {
  const Sketch sketch{R"(
        r   .   .   .
      .   .   .   .
        .   .   .   .
      .   .   .   .
        .   .   r   .
      .   .   .   .
        .   .   .   .
      .   .   .   w)",
                      {{1, Power::bishop}}};
  EXPECT_THAT(sketch.outcomes(1), UnorderedElementsAre("1>5", "1>6", "1>10", "1>15"));
}

TEST(Powers, SlayerStepsOntoItsEnemy) {
  const Sketch sketch{R"(
        .   .   .   .
      .   .   .   .
        .   r   .   .
      .   .   w   .)",
                      {{10, Power::slayer}}};
  EXPECT_THAT(sketch.outcomes(10), UnorderedElementsAre("10>15 15x"));
}

TEST(Powers, ShooterReturns) {
  const Sketch sketch{R"(
        r   .   .   .
      .   w   .   .
        .   .   .   .
      .   .   w   .)",
                      {{1, Power::shooter}}};
  EXPECT_THAT(sketch.outcomes(1), UnorderedElementsAre("6x 15x"));
}

TEST(Powers, ShooterStaysOnTheFarRow) {
  const Sketch sketch{R"(
        .   .   .   .
      .   .   .   .
        .   .   .   .
      .   .   .   .
        .   .   .   .
      .   .   r   .
        .   .   w   .)",
                      {{23, Power::shooter}}};
  EXPECT_THAT(sketch.outcomes(23), UnorderedElementsAre("23>32 27x"));
}

TEST(Powers, PhalanxIsNotJumpedBesideAFriend) {
  const Sketch sketch{R"(
        .   .   .   .
      .   .   .   .
        .   r   .   .
      .   .   w   .
        .   w   .   .)",
                      {{15, Power::phalanx}}};
  EXPECT_THAT(sketch.outcomes(10), UnorderedElementsAre("10>14"));
}

TEST(Powers, PhalanxIsJumpedAlone) {
  const Sketch sketch{R"(
        .   .   .   .
      .   .   .   .
        .   r   .   .
      .   .   w   .)",
                      {{15, Power::phalanx}}};
  EXPECT_THAT(sketch.outcomes(10), UnorderedElementsAre("10>19 15x"));
}

TEST(Powers, SlayerTakesAPhalanx) {
  const Sketch sketch{R"(
        .   .   .   .
      .   .   .   .
        .   r   .   .
      .   .   w   .
        .   w   .   .)",
                      {{10, Power::slayer}, {15, Power::phalanx}}};
  EXPECT_THAT(sketch.outcomes(10), UnorderedElementsAre("10>15 15x"));
}

TEST(Powers, FellowshipSwitchesWithAnyFriend) {
  const Sketch sketch{R"(
        .   .   .   r
      .   .   .   .
        .   .   .   .
      .   .   .   w
        r   .   .   .)",
                      {{4, Power::fellowship}}};
  EXPECT_THAT(sketch.outcomes(4), UnorderedElementsAre("4>8", "4>17 17>8"));
}

TEST(Powers, SliderSwitchesAlongItsNewRow) {
  const Sketch sketch{R"(
        .   .   .   r
      r   w   .   .
        .   .   .   .
      r   .   .   .)",
                      {{4, Power::slider}}};
  EXPECT_THAT(sketch.outcomes(4), UnorderedElementsAre("4>8", "4>5 5>8", "4>6 6>8"));
}

TEST(Powers, JuxtaposeSwitchesTwoNeighbours) {
  const Sketch sketch{R"(
        .   .   .   r
      .   .   .   .
        .   .   .   .
      w   .   .   .
        r   .   .   .)",
                      {{4, Power::juxtapose}}};
  EXPECT_THAT(sketch.outcomes(4), UnorderedElementsAre("4>8", "4>8 13>17 17>13"));
}

TEST(Powers, EtherealDriftsThroughALine) {
  const Sketch sketch{R"(
        r   .   .   .
      .   r   .   .
        .   w   .   .
      .   .   w   .)",
                      {{1, Power::ethereal}}};
  EXPECT_THAT(sketch.outcomes(1), UnorderedElementsAre("1>5", "1>19"));
}

TEST(Powers, SirenDrawsAnEnemyFromAnyDiagonal) {
  const Sketch sketch{R"(
        w   .   .   .
      .   .   w   .
        .   r   .   .
      .   r   .   .
        .   .   w   .)",
                      {{10, Power::siren}}};
  EXPECT_THAT(sketch.outcomes(10), UnorderedElementsAre("10>15", "1>6", "19>15"));
}

TEST(Powers, ActivationHasAFriendOfTheNewSquareStep) {
  const Sketch sketch{R"(
        w   .   .   r
      .   .   .   .
        .   .   r   .
      .   .   .   .)",
                      {{4, Power::activation}}};
  EXPECT_THAT(sketch.outcomes(4), UnorderedElementsAre("4>8", "4>8 11>15", "4>8 11>16"));
}

TEST(Powers, DoppelgangerBorrowsFromEitherSide) {
  const Sketch sketch{R"(
        .   .   .   r
      .   .   .   w
        .   .   w   .
      .   .   .   .)",
                      {{4, Power::doppelganger}, {8, Power::rook}}};
  EXPECT_THAT(sketch.outcomes(4), UnorderedElementsAre("4>12", "4>20", "4>28"));
}

TEST(Powers, ABorrowedCaptureIsNoDuty) {
  const Sketch sketch{R"(
        .   .   .   .
      .   w   .   .
        .   r   .   .
      .   .   .   .)",
                      {{10, Power::doppelganger}, {6, Power::rear_guard}}};
  EXPECT_THAT(sketch.outcomes(10), UnorderedElementsAre("10>14", "10>15", "6x 10>1"));
}

TEST(Powers, DoppelgangerBorrowsNoCrown) {
  const Sketch sketch{R"(
        w   .   .   .
      .   .   .   .
        .   .   .   .
      .   .   .   .
        .   .   .   .
      .   .   .   r
        .   .   .   r)",
                      {{28, Power::doppelganger}, {24, Power::latent}}};
  EXPECT_THAT(sketch.outcomes(28), UnorderedElementsAre("28>32"));
}

TEST(Powers, PoisonTakesItsJumperAndEndsTheSequence) {
  const Sketch sketch{R"(
        r   .   .   .
      .   w   .   .
        .   .   .   .
      .   .   w   .)",
                      {{6, Power::poison}}};
  EXPECT_THAT(sketch.outcomes(1), UnorderedElementsAre("1x 6x"));
}

TEST(Powers, PoisonTakesItsSlayer) {
  const Sketch sketch{R"(
        r   .   .   .
      .   w   .   .
        .   .   .   .
      .   .   .   .)",
                      {{1, Power::slayer}, {6, Power::poison}}};
  EXPECT_THAT(sketch.outcomes(1), UnorderedElementsAre("1x 6x"));
}

TEST(Powers, SeizeGroundMayStepAfterItsJump) {
  const Sketch sketch{R"(
        r   .   .   .
      .   w   .   .
        .   .   .   .
      .   .   .   .)",
                      {{1, Power::seize_ground}}};
  EXPECT_THAT(sketch.outcomes(1), UnorderedElementsAre("1>10 6x", "1>14 6x", "1>15 6x"));
}

TEST(Powers, RangerScouts) {
  const Sketch sketch{R"(
        w   .   .   r
      .   .   .   .
        .   .   .   .
      .   .   .   .)",
                      {{4, Power::ranger}}};
  EXPECT_THAT(sketch.outcomes(4), UnorderedElementsAre("4>8", "4>11", "4>12"));
}

TEST(Powers, RangerIsBoundByABackwardJump) {
  const Sketch sketch{R"(
        .   .   .   .
      .   w   .   .
        .   r   .   .
      .   .   .   .)",
                      {{10, Power::ranger}}};
  EXPECT_THAT(sketch.outcomes(10), UnorderedElementsAre("6x 10>1"));
}

TEST(Powers, PaladinStandsAsAPhalanx) {
  const Sketch sketch{R"(
        .   .   .   .
      .   .   .   .
        .   r   .   .
      .   .   w   .
        .   w   .   .)",
                      {{15, Power::paladin}}};
  EXPECT_THAT(sketch.outcomes(10), UnorderedElementsAre("10>14"));
}

TEST(Powers, WitchIsPoisonous) {
  const Sketch sketch{R"(
        r   .   .   .
      .   w   .   .
        .   .   .   .
      .   .   .   .)",
                      {{6, Power::witch}}};
  EXPECT_THAT(sketch.outcomes(1), UnorderedElementsAre("1x 6x"));
}

TEST(Powers, ReincarnateTradesWithACapturedFriendWhoReturnsUncrowned) {
  Sketch sketch{R"(
        w   .   .   r
      .   .   .   .
        .   .   .   .
      .   .   .   .)",
                {{4, Power::reincarnate}}};
  sketch.field.board.add({.side = Side::red, .king = true});
  sketch.field.board.add({.side = Side::white});
  EXPECT_THAT(sketch.outcomes(4), UnorderedElementsAre("4>8", "0>8 4x"));
}

TEST(Powers, EnergizeGoesAnywhereButTheFarRowAfterItsJump) {
  const Sketch sketch{R"(
        r   .   .   .
      .   w   .   .
        .   .   .   .
      w   .   .   .)",
                      {{1, Power::energize}}};
  const auto outcomes = sketch.outcomes(1);
  EXPECT_EQ(outcomes.size(), 27U);
  EXPECT_THAT(outcomes, IsSupersetOf({"6x", "1>6 6x", "1>10 6x", "1>28 6x"}));
}

}  // namespace
}  // namespace livingboard::enchanted
