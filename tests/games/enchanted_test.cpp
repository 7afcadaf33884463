// The course of a game of Enchanted Checkers: the deals, the far row and the endings.

#include <set>

#include <gmock/gmock.h>

#include "bots/self_play.hpp"
#include "common/json_writer.hpp"
#include "games/enchanted/deck.hpp"
#include "games/enchanted/rules.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/played_game.hpp"

namespace livingboard::enchanted {
namespace {

using test::json;
using test::summary;
using Played = test::PlayedGame;

/// With these powers, on these squares, and Red to move.
Played playing(const json& red, const json& white, const std::vector<int>& squares,
               json options = json::object()) {
  options.update({{"deal", "preset"}, {"red_powers", red}, {"white_powers", white}});
  Played game{rules(), {static_cast<int>(red.size()), static_cast<int>(white.size())}, options};
  EXPECT_TRUE(game->play({}));
  EXPECT_TRUE(game.arrange(squares, Side::red));
  return game;
}

json confided(const Game& game, int piece) {
  JsonWriter writer;
  game.confide(writer.begin_object(), static_cast<PieceId>(piece));
  return json::parse(writer.end_object().take());
}

std::set<json> side_of(const json& powers, int side) {
  const auto half = static_cast<std::ptrdiff_t>(powers.size() / 2);
  return {powers.begin() + (side * half), powers.begin() + ((side + 1) * half)};
}

TEST(Deal, AtRandomIsKnownOnlyToTheOwnSideUntilBothHavePlaced) {
  const Played game{rules(), {20, 20}, json::object(), 1};
  const Played twin{rules(), {20, 20}, json::object(), 2};
  EXPECT_EQ(game.shown(), twin.shown());
  const json known_to_red = confided(*game, 0)["powers"];
  EXPECT_NE(known_to_red, confided(*twin, 0)["powers"]);
  EXPECT_EQ(side_of(known_to_red, 1), std::set<json>{nullptr});
  EXPECT_EQ(side_of(confided(*game->seen_by(PieceId{0}, 1), 20)["powers"], 1),
            std::set<json>{nullptr});

  ASSERT_TRUE(game->play({}));
  EXPECT_EQ(side_of(game.shown()["powers"], 0), side_of(known_to_red, 0));
  EXPECT_EQ(side_of(game.shown()["powers"], 0).size(), 20U);
  EXPECT_EQ(side_of(game.shown()["powers"], 1).size(), 20U);
}

TEST(Deal, RefusesAPoolSmallerThanASide) {
  const Options options = *test::options_of(rules(), {{"pool", {"scout", "bomb", "rook"}}});
  EXPECT_TRUE(rules().set_up(options, std::nullopt, {3, 3}));
  EXPECT_EQ(rules().set_up(options, std::nullopt, {3, 4}).error().detail, "pool");
}

TEST(Deal, APresetIsPublicAndItsGapsAreDealtInSecret) {
  const Played game{
      rules(),
      {2, 2},
      {{"deal", "preset"}, {"pool", {"scout", "bomb"}}, {"red_powers", {nullptr, "scout"}}}};
  EXPECT_EQ(game.shown()["powers"], json({nullptr, "scout", nullptr, nullptr}));
  EXPECT_EQ(confided(*game, 0)["powers"], json({"bomb", "scout", nullptr, nullptr}));
}

TEST(Deal, BySquareNeedsNoPlacingAndTheStandardBoard) {
  const Played game{rules(), {2, 2}, {{"deal", "by_square"}}};
  EXPECT_EQ(game.shown()["powers"], json({"latent", "scout", "poison", "energize"}));
  EXPECT_EQ(game->prompt().question, Question::move);

  const Options options = *test::options_of(rules(), {{"deal", "by_square"}});
  EXPECT_EQ(rules().set_up(options, Grid::large(), {2, 2}).error().detail, "size");
  EXPECT_EQ(rules().set_up(options, Grid::small(), {2, 2}).error().detail, "size");
  EXPECT_EQ(rules().set_up(options, std::nullopt, {15, 15})->counts, (PerSide<int>{12, 12}));
}

TEST(Deal, InADraftTheSidesPickInTurnFromTheCoinsWinner) {
  std::set<json> first_pickers;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const Played game{rules(), {3, 2}, {{"deal", "draft"}}, seed};
    const json coin = game.shown()["coin"];
    first_pickers.insert(coin);
    std::vector<int> pickers;
    for (std::size_t left = 36; game->prompt().question == Question::pick; --left) {
      const PieceId picker = game->prompt().asked.front();
      pickers.push_back(to_number(picker));
      ASSERT_EQ(game->choices(picker).size(), left);
      const Answer answer{picker, game->choices(picker).front()};
      ASSERT_TRUE(game->play({&answer, 1}));
      EXPECT_EQ(game.shown()["powers"][pickers.back()], answer.choice.power);
    }
    EXPECT_EQ(pickers, coin == "red" ? (std::vector{0, 3, 1, 4, 2}) : (std::vector{3, 0, 4, 1, 2}));
  }
  EXPECT_EQ(first_pickers.size(), 2U);
}

TEST(Deal, ADraftFromASmallPoolLetsBothSidesHaveEachPower) {
  const Played game{rules(), {2, 2}, {{"deal", "draft"}, {"pool", {"scout", "bomb"}}}};
  while (game->prompt().question == Question::pick) {
    ASSERT_TRUE(game->play({}));
  }
  EXPECT_EQ(side_of(game.shown()["powers"], 0), (std::set<json>{"scout", "bomb"}));
  EXPECT_EQ(side_of(game.shown()["powers"], 1), (std::set<json>{"scout", "bomb"}));
}

TEST(Placing, GivesEachSquareToOnePawnAndThenFlipsACoin) {
  const Played game{rules(), {3, 2}};
  const Choices squares = game->choices(PieceId{0});
  ASSERT_EQ(summary(squares), "1 2 3");
  std::vector<Answer> answers{{PieceId{0}, squares[2]}, {PieceId{1}, squares[2]}};
  EXPECT_FALSE(game->play(answers));
  answers.pop_back();
  ASSERT_TRUE(game->play(answers));
  EXPECT_EQ(test::on(game->board(), 3), PieceId{0});
  EXPECT_EQ(summary(game->board()), "1 2 3 / 31 32");
  EXPECT_EQ(game.shown().at("coin"), game.shown()["turn"]);
}

TEST(EnchantedOptions, RefuseWhatIsNoPowerOrComesTwice) {
  const json card{{"id", "own_1"}, {"name", "Giant"}, {"sentence", ""}, {"parts", {"push"}}};
  const auto card_with = [&](const char* field, const json& value) {
    json changed = card;
    changed[field] = value;
    return json{{"own_powers", {changed}}};
  };
  EXPECT_TRUE(test::options_of(rules(), card_with("name", "<b>")));
  for (const json& bad :
       {json{{"pool", {"scout", "scout"}}}, json{{"pool", {"flying"}}}, json{{"deal", "auction"}},
        json{{"red_powers", {"bomb", "bomb"}}}, json{{"own_powers", {card, card}}},
        card_with("name", " "), card_with("id", "scout"), card_with("parts", {"ranger"}),
        card_with("parts", {"push", "rook", "bomb", "hold"}),
        card_with("sentence", std::string(141, 'x'))}) {
    EXPECT_EQ(test::options_of(rules(), bad).error().code, ErrorCode::bad_option) << bad;
  }
}

TEST(OwnPowers, ActWithOnePartAndAMereCardIsAPlainPawn) {
  const json cards = json::parse(R"([
      {"id": "own_1", "name": "Giant", "sentence": "", "parts": ["rook", "scout"]},
      {"id": "own_2", "name": "Bard", "sentence": "Sing.", "parts": []}])");
  const Played game =
      playing({"own_1", "own_2"}, {"hold", "latent"}, {4, 1, 28, 32}, {{"own_powers", cards}});
  EXPECT_EQ(summary(game->choices(PieceId{0})), "12 20 8 8x11 8x12");
  EXPECT_EQ(summary(game->choices(PieceId{1})), "5 6");
}

TEST(PowersOnSquares, ChangeAsAPawnMoves) {
  Played game{rules(), {2, 2}, {{"powers_on_squares", true}, {"square_order", {nullptr, "rook"}}}};
  ASSERT_TRUE(game.arrange({1, 2, 32, 31}, Side::red));
  EXPECT_EQ(game.shown()["powers"], json({"latent", "rook", "poison", "energize"}));
  game.move(2, "10");
  EXPECT_EQ(game.shown()["powers"][1], "rear_guard");
}

TEST(FarRow, TheActorPlacesItsPawnBackInItsOwnHalf) {
  Played game = playing({"scout", "rook"}, {"hold", "latent"}, {28, 1, 16, 17});
  game.move(28, "32");
  ASSERT_EQ(game->prompt().question, Question::place_back);
  EXPECT_EQ(game->choices(PieceId{0}).size(), 14U);
  EXPECT_EQ(game.move(32, "4").at(0).reason, Reason::placed_back);
  EXPECT_EQ(summary(game->board()), "1 4 / 16 17");
  EXPECT_EQ(game.shown()["turn"], "white");
}

TEST(FarRow, APawnWaitsThereUntilItsHalfHasRoom) {
  Played game{rules(), {12, 12}, {{"deal", "by_square"}}};
  // Red's half is full, and no jump has a landing.
  ASSERT_TRUE(game.arrange({1,  2,  3,  4,  5,  6,  7,  8,  9,  28, 10, 11,  //
                            12, 13, 14, 15, 16, 17, 18, 19, 20, 0,  0,  25},
                           Side::red));
  game.move(28, "32");
  EXPECT_EQ(game.shown()["turn"], "white");
  ASSERT_TRUE(game.arrange({1, 2, 3, 4, 5, 6, 7, 8, 9, 32, 10, 11,  //
                            0, 0, 0, 0, 0, 0, 0, 0, 0, 0,  26, 25},
                           Side::red));
  game.move(9, "13");
  EXPECT_EQ(summary(game->choices(test::on(game->board(), 13))), "32x12 32x14 32x15 32x16 32x9");
}

TEST(Events, GiveEveryoneWhoIsMovedTheReason) {
  Played game = playing({"wizard", "rook"}, {"hold", "latent"}, {1, 5, 31, 32});
  EXPECT_EQ(json::parse(to_json(game.move(1, "5x22"))), json::parse(R"([
      {"kind": "power", "piece": 0, "reason": "used", "power": "wizard"},
      {"kind": "go", "piece": 1, "reason": "power", "square": 22, "from": 5, "power": "wizard",
       "by": 0}])"));
}

TEST(Position, SaysWhoIsHeldAndWhoMustCapture) {
  const Played game = playing({"scout", "rook"}, {"hold", "latent"}, {1, 11, 6, 15});
  EXPECT_EQ(game.shown()["held"], json::parse(R"([{"piece": 0, "by": 2}])"));
  EXPECT_EQ(game.shown()["must_capture"], json::array({1}));
}

TEST(Ending, NoPawnLosesAndBothAtOnceDraw) {
  Played won = playing({"scout", "rook"}, {"bomb", "latent"}, {10, 1, 15, 0});
  won.move(10, "19");
  EXPECT_EQ(won->verdict(), (Verdict{Winner::red, Ending::none_left}));

  Played drawn = playing({"bomb", "rook"}, {"scout", "latent"}, {10, 0, 6, 7});
  drawn.move(10, "6x7");
  EXPECT_EQ(drawn->verdict(), (Verdict{Winner::draw, Ending::none_left}));
}

TEST(Ending, NoActionLoses) {
  Played game = playing({"hold", "rook"}, {"scout", "latent"}, {10, 1, 18, 19});
  game.move(10, "15");
  EXPECT_EQ(game->verdict(), (Verdict{Winner::red, Ending::no_move}));
}

TEST(Ending, OnePawnEachDraws) {
  Played game = playing({"scout", "rook"}, {"bomb", "latent"}, {10, 0, 15, 32});
  game.move(10, "19");
  EXPECT_EQ(game->verdict(), (Verdict{Winner::draw, Ending::one_each}));
}

TEST(Ending, WithoutCapturesFewerLossesWinAndEqualOnesDrawLater) {
  const json options{{"lead_turns", 1}, {"draw_turns", 2}};
  Played ahead = playing({"scout", "rook"}, {"bomb", "latent"}, {1, 2, 32, 0}, options);
  ahead.move(1, "5");
  EXPECT_EQ(ahead.shown()["turns_left"], 1);
  ahead.move(32, "28");
  EXPECT_EQ(ahead->verdict(), (Verdict{Winner::red, Ending::fewer_losses}));

  Played level = playing({"scout", "rook"}, {"bomb", "latent"}, {1, 2, 32, 31}, options);
  level.move(1, "5");
  level.move(32, "28");
  level.move(5, "9");
  EXPECT_FALSE(level->verdict());
  level.move(28, "24");
  EXPECT_EQ(level->verdict(), (Verdict{Winner::draw, Ending::no_captures}));
}

json as_written() {
  return json::parse(to_json(*rules().preset("as_written")));
}

TEST(AsWritten, HasNoLimitOnTurnsWithoutACapture) {
  json options = as_written();
  options.update({{"lead_turns", 1}, {"draw_turns", 1}});
  for (const int last_square : {0, 31}) {
    Played game = playing({"scout", "rook"}, {"bomb", "latent"}, {1, 2, 32, last_square}, options);
    game.move(1, "5");
    game.move(32, "28");
    EXPECT_FALSE(game->verdict());
    EXPECT_FALSE(game.shown().contains("turns_left"));
  }
}

TEST(AsWritten, PlaysOnWithOnePawnEach) {
  Played game = playing({"scout", "rook"}, {"bomb", "latent"}, {10, 0, 15, 28}, as_written());
  game.move(10, "19");
  EXPECT_FALSE(game->verdict());
  game.move(28, "24");
  game.move(19, "28");
  EXPECT_EQ(game->verdict(), (Verdict{Winner::red, Ending::none_left}));
}

TEST(AsWritten, IsUndoneByTheStandardPreset) {
  EXPECT_EQ(rules().preset_of(*rules().preset("as_written")), "as_written");
  EXPECT_EQ(*rules().preset("standard"), Options{rules().options});
}

/// Plays at random from a close start. Each action must be told in full, and keep the duty.
void play_to_end(Played& game, Random& random) {
  while (!game->verdict()) {
    const Board before = game->board();
    const json shown = game.shown();
    const Side enemy = shown["turn"] == "red" ? Side::white : Side::red;
    const auto events =
        game->play(bot_answers(*game, {BotLevel::simple, BotLevel::simple}, random));
    ASSERT_TRUE(events);
    const Board& after = game->board();
    ASSERT_TRUE(!shown.contains("must_capture") || after.count(enemy) < before.count(enemy));
    for (const PieceId piece : before.pieces()) {
      const auto is_told = [&](const Event& event) {
        return event.piece == piece && event.is_instruction();
      };
      ASSERT_TRUE(before[piece].square == after[piece].square ||
                  std::ranges::any_of(*events, is_told));
    }
    for (const PieceId piece : after.standing(enemy)) {
      ASSERT_TRUE(after[piece].king || !after.grid().is_far_row(after[piece].square, enemy));
    }
    for (const json& held : shown.value("held", json::array())) {
      const auto piece = held["piece"].get<PieceId>();
      ASSERT_TRUE(!after[piece].is_in() || after[piece].square == before[piece].square);
    }
  }
}

TEST(EveryPairOfPowers, PlaysToTheEndAsFriendsAndAsEnemies) {
  const Powers cards = Deck{}.cards();
  ASSERT_EQ(cards.size(), 36U);
  Random random{1};
  for (const Power one : cards) {
    for (const Power other : cards) {
      // Each side has both, the one facing the other. A gap is dealt at random.
      const json second = one == other ? json{} : json(name_of(other));
      const json powers{name_of(one), second, nullptr};
      SCOPED_TRACE(powers.dump());
      Played game = playing(powers, powers, {10, 14, 7, 23, 19, 26});
      ASSERT_NO_FATAL_FAILURE(play_to_end(game, random));
    }
  }
}

}  // namespace
}  // namespace livingboard::enchanted
