// The rules of Tag Checkers that reach beyond one round. Single rounds are in cli/tag_cases.jsonl.

#include <set>

#include <gtest/gtest.h>

#include "games/tag/rules.hpp"
#include "games/tag/tag_game.hpp"
#include "tests/support/diagram.hpp"

namespace livingboard::test {
namespace {

class Tag : public testing::Test {
 protected:
  void stage_one(std::string_view diagram, const OptionValues& options = {}) {
    game.emplace(state_of(diagram, options));
  }

  void stage_two(std::string_view diagram, int it_square, const OptionValues& options = {}) {
    tag::State state = state_of(diagram, options);
    const PieceId it = on(state.board, it_square);
    state.chase = {.side = state.board[it].side, .it = it, .fuse = state.variant.fuse};
    state.awaiting = Question::orders;
    game.emplace(state);
  }

  /// Each answer is a piece's square and the summary of its choice.
  void play(const std::vector<std::pair<int, std::string>>& wishes) {
    std::vector<Answer> answers;
    for (const auto& [from, wish] : wishes) {
      for (const Choice& choice : game->choices(piece(from))) {
        if (summary(choice) == wish) {
          answers.push_back({piece(from), choice});
        }
      }
    }
    ASSERT_EQ(answers.size(), wishes.size()) << "not offered in " << position();
    ASSERT_TRUE(game->play(answers));
  }

  void play(int from, const std::string& wish) { play({std::pair{from, wish}}); }
  void time_runs_out() { ASSERT_TRUE(game->play({})); }

  PieceId piece(int number) const { return on(game->board(), number); }
  std::string choices(int number) const { return summary(game->choices(piece(number))); }
  std::string position() const { return summary(game->board()); }
  Question question() const { return game->prompt().question; }
  int it_square() const { return to_number(game->board()[game->state().it().value()].square); }

  std::optional<tag::TagGame> game;

 private:
  static tag::State state_of(std::string_view diagram, const OptionValues& options) {
    tag::State state{.variant = tag::variant_of(*Options{tag::rules().options}.with(options)),
                     .board = draw(diagram)};
    state.draws.restart(state.board, Side::red);
    return state;
  }
};

constexpr std::string_view about_to_meet = R"(
      r   r   .   .
    .   .   .   .
      .   r   .   .
    .   .   .   .
      .   w   .   .
    .   .   .   .
      .   .   .   .
    .   .   w   w  )";

TEST_F(Tag, TheFirstTagGivesAnExtraMoveAndStartsStageTwo) {
  stage_one(about_to_meet);
  play(10, "14");
  EXPECT_EQ(choices(14), "18 pass");
  play(14, "18");
  EXPECT_EQ(it_square(), 18);
  EXPECT_EQ(choices(14), "17 pass") << "it may not jump the piece that it tagged";
  play(14, "17");
  EXPECT_EQ(question(), Question::orders);
  EXPECT_EQ(game->prompt().caller, piece(18));
  EXPECT_EQ(game->prompt().asked.size(), 6U);
}

TEST_F(Tag, InStageOneATagThatIsNotMadeInTimeIsDeclinedAndTheJumpIsForced) {
  stage_one(about_to_meet);
  play(10, "14");
  time_runs_out();
  EXPECT_EQ(game->prompt().asked, PieceList{piece(18)});
  EXPECT_EQ(choices(18), "9");
}

TEST_F(Tag, WithoutForcedCaptureAStepWillDo) {
  stage_one(about_to_meet, {{"forced_capture", false}});
  play(10, "14");
  play(14, "pass");
  EXPECT_EQ(choices(18), "15 9");
}

TEST_F(Tag, InStageTwoItTagsEvenWhenTimeRunsOutButTheExtraMoveIsDeclined) {
  stage_two(about_to_meet, 10);
  play(10, "14");
  time_runs_out();
  EXPECT_EQ(it_square(), 18);
  time_runs_out();
  EXPECT_EQ(position(), "1 2 14 / 18 31 32");
  EXPECT_EQ(question(), Question::orders);
}

TEST_F(Tag, ASideDownToOnePieceLosesBeforeAnyTag) {
  stage_one(R"(
      r   .   .   .
    .   .   .   .
      .   r   .   .
    .   .   w   w
      .   .   .   .
    .   .   .   .
      .   .   .   .
    .   .   .   .  )");
  play(10, "19");
  EXPECT_EQ(game->verdict(), (Verdict{Winner::red, Ending::one_left}));
}

TEST_F(Tag, ASideWithNoLegalMoveLoses) {
  stage_one(R"(
      r   r   r   r
    w   .   .   w
      .   .   .   .
    .   .   .   .
      r   .   .   .
    .   .   .   .
      .   .   .   .
    .   .   .   .  )",
            {{"forced_capture", false}});
  play(17, "21");
  EXPECT_EQ(game->verdict(), (Verdict{Winner::red, Ending::no_move}));
}

constexpr std::string_view far_apart = R"(
      R   .   .   R
    .   .   .   .
      .   .   .   .
    .   .   .   .
      .   .   .   .
    .   .   .   .
      .   .   .   .
    W   .   .   W  )";

TEST_F(Tag, APositionThatStandsForTheThirdTimeIsDrawn) {
  stage_one(far_apart);
  for (int lap = 0; lap < 2; ++lap) {
    play(1, "5");
    play(32, "28");
    play(5, "1");
    EXPECT_FALSE(game->verdict());
    play(28, "32");
  }
  EXPECT_EQ(game->verdict(), (Verdict{Winner::draw, Ending::repetition}));
}

TEST_F(Tag, FortyMovesEachByKingsAloneAreDrawn) {
  stage_one(far_apart);
  // Each side wanders in its own three rows, and never repeats a position.
  std::set<std::string> seen{position() + "red"};
  Random random{1};
  int moves = 0;
  while (!game->verdict()) {
    const PieceId king = random.pick(game->prompt().asked);
    const Answer answer{king, random.pick(game->choices(king))};
    const Side side = game->board()[king].side;
    tag::TagGame next = *game;
    ASSERT_TRUE(next.play({&answer, 1}));
    if (next.board().grid().progress(answer.choice.path.front(), side) < 3 &&
        seen.insert(summary(next.board()) + std::string{name_of(opponent(side))}).second) {
      game = next;
      ++moves;
    }
  }
  EXPECT_EQ(game->verdict(), (Verdict{Winner::draw, Ending::no_progress}));
  EXPECT_EQ(moves, 80);
}

TEST_F(Tag, WithoutStayOnlyAPieceWithNowhereToPointIsOfferedIt) {
  stage_two(R"(
      .   .   .   .
    .   .   .   .
      .   r   .   .
    .   .   w   .
      .   .   .   w
    .   .   .   .
      .   .   .   .
    .   R   .   .  )",
            10, {{"stay", false}});
  EXPECT_EQ(choices(10), "14 15 19");
  EXPECT_EQ(choices(30), "stay");
}

TEST_F(Tag, AtTheRoundLimitTheSideThatIsNotItWins) {
  stage_two(about_to_meet, 1, {{"max_rounds", 2}});
  time_runs_out();
  EXPECT_FALSE(game->verdict());
  time_runs_out();
  EXPECT_EQ(game->verdict(), (Verdict{Winner::white, Ending::round_limit}));
}

TEST_F(Tag, TheRefereeEndsItAsADrawInStageOneOrIfTheOtherSideHasOnePiece) {
  stage_one(about_to_meet);
  game->stop(Ending::referee);
  EXPECT_EQ(game->verdict(), (Verdict{Winner::draw, Ending::referee}));

  stage_two(about_to_meet, 1);
  ASSERT_TRUE(game->correct({.pieces = {{piece(31), Square::none}, {piece(32), Square::none}}}));
  game->stop(Ending::referee);
  EXPECT_EQ(game->verdict(), (Verdict{Winner::draw, Ending::referee}));
}

constexpr std::string_view about_to_jump = R"(
      r   .   r   .
    .   .   .   .
      .   R   .   .
    .   .   W   .
      .   .   .   .
    .   .   .   .
      .   .   .   .
    w   .   .   w  )";

TEST_F(Tag, PiecesReturnUncrownedToTheFirstEmptySquaresOfTheirSide) {
  stage_two(about_to_jump, 1, {{"return_after", 2}});
  play({{10, "19"}, {15, "6"}});
  time_runs_out();
  EXPECT_EQ(position(), "1 3 / 29 32");
  time_runs_out();
  EXPECT_EQ(position(), "1 2 3 / 29 31 32");
}

TEST_F(Tag, WherePiecesReturnPointsDecideAndNotBeingItIsWorthTwo) {
  for (const auto& [jumps, winner] :
       {std::pair{1, Winner::white}, {2, Winner::draw}, {3, Winner::red}}) {
    stage_two(about_to_jump, 1, {{"return_after", 20}});
    const PieceId jumper = piece(10);
    const PieceId jumped = piece(15);
    for (int count = 0; count < jumps; ++count) {
      ASSERT_TRUE(game->correct({.pieces = {{jumper, square(10)}, {jumped, square(15)}}}));
      play(10, "19");
    }
    game->stop(Ending::referee);
    EXPECT_EQ(game->verdict()->winner, winner) << jumps;
  }
}

TEST_F(Tag, WithoutStageOneAnyPieceOfAFrontRowMayStartAsIt) {
  std::set<int> squares;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const auto [started, events] = tag::rules().start(
        {Grid::standard(), {12, 6}, *tag::rules().preset("everyone_plays"), seed});
    squares.insert(to_number(started->board()[started->prompt().caller.value()].square));
  }
  EXPECT_EQ(squares, (std::set{9, 10, 11, 12, 27, 28}));
}

TEST_F(Tag, ACorrectionThatLeavesNoItOrDecidesTheGameIsRefused) {
  stage_two(about_to_meet, 10);
  EXPECT_EQ(game->correct({.pieces = {{piece(10), Square::none}}}).error().detail, "it_out");
  const Correction two_out{.pieces = {{piece(1), Square::none}, {piece(2), Square::none}}};
  EXPECT_EQ(game->correct(two_out).error().detail, "game_decided");
  EXPECT_EQ(position(), "1 2 10 / 18 31 32");
}

TEST_F(Tag, ChoosingItStartsStageTwoAndCrownsOnlyTheOtherSide) {
  stage_one(about_to_meet);
  ASSERT_TRUE(
      game->correct({.pieces = {{piece(1), square(29)}, {piece(32), square(4)}}, .it = piece(10)}));
  EXPECT_EQ(question(), Question::orders);
  EXPECT_EQ(position(), "2 10 29 / K4 18 31");
}

TEST_F(Tag, ATagThatACorrectionMadeImpossibleIsPassedOver) {
  stage_one(about_to_meet);
  play(10, "14");
  ASSERT_TRUE(game->correct({.pieces = {{piece(18), square(27)}}}));
  EXPECT_EQ(question(), Question::move);
  EXPECT_EQ(choices(27), "23 24");
}

}  // namespace
}  // namespace livingboard::test
