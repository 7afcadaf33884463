#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <set>
#include <sstream>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "cli/adjudicate.hpp"
#include "cli/perft.hpp"
#include "cli/simulate.hpp"
#include "games/all_games.hpp"

namespace livingboard {
namespace {

using nlohmann::json;

std::vector<json> adjudicated(const std::string& lines) {
  std::istringstream in{lines};
  std::stringstream out;
  EXPECT_EQ(run_adjudicate(in, out), 0);
  std::vector<json> answers;
  for (std::string line; std::getline(out, line);) {
    answers.push_back(json::parse(line));
  }
  return answers;
}

json simulated(SimulateOptions options) {
  options.json = true;
  std::ostringstream out;
  EXPECT_EQ(run_simulate(options, out, std::cerr), 0);
  return json::parse(out.str());
}

TEST(Adjudicate, AnswersEveryTagCase) {
  std::ifstream file{LIVINGBOARD_ROOT "/tests/cli/tag_cases.jsonl"};
  int cases = 0;
  for (std::string line; std::getline(file, line); ++cases) {
    const json example = json::parse(line);
    const json answer = adjudicated(example["request"].dump()).at(0);
    if (example["answer"].contains("error")) {
      EXPECT_TRUE(answer.contains("error")) << example["name"];
    } else {
      EXPECT_EQ(answer, example["answer"]) << example["name"];
    }
  }
  EXPECT_GE(cases, 51);
}

std::multiset<json> successors_in(json answer) {
  for (json& position : answer.at("successors")) {
    for (json& lost : position["captured"]) {
      std::sort(lost.begin(), lost.end());
    }
  }
  return {answer["successors"].begin(), answer["successors"].end()};
}

TEST(Adjudicate, AnswersEveryEnchantedCase) {
  std::ifstream file{LIVINGBOARD_ROOT "/tests/cli/enchanted_cases.jsonl"};
  int cases = 0;
  for (std::string line; std::getline(file, line); ++cases) {
    const json example = json::parse(line);
    const json answer = adjudicated(example["request"].dump()).at(0);
    EXPECT_EQ(successors_in(answer), successors_in(example["answer"])) << example["name"];
  }
  EXPECT_GE(cases, 42);
}

TEST(Adjudicate, KnowsTheSmallBoardsSquaresAndFarRow) {
  const auto on_small = [](const char* request) {
    json whole = json::parse(request);
    whole["size"] = 6;
    return adjudicated(whole.dump()).at(0);
  };
  EXPECT_EQ(on_small(R"({"game": "classic",
      "position": {"red": [5], "white": [8, 15, 16], "turn": "red"}})")["successors"],
            json::parse(R"([{"red": [12], "white": [15, 16], "kings": [], "turn": "white"}])"));
  EXPECT_EQ(on_small(R"({"game": "tag", "orders": [[13, 17]],
      "position": {"red": [1, 13], "white": [12, 18], "it": 18}})")["position"]["kings"],
            json({17}));
  EXPECT_TRUE(on_small(R"({"game": "classic",
      "position": {"red": [1], "white": [19], "turn": "red"}})")
                  .contains("error"));

  // A pawn that reaches the far row is placed back on any of the nine squares of its half.
  const json placed = on_small(R"({"game": "enchanted",
      "position": {"red": {"15": "none"}, "white": {"10": "none"}, "turn": "red"}})");
  std::set<std::string> squares;
  for (const json& after : placed["successors"]) {
    squares.insert(after["red"].begin().key());
  }
  EXPECT_EQ(squares, (std::set<std::string>{"1", "2", "3", "4", "5", "6", "7", "8", "9"}));
}

TEST(Adjudicate, RefusesAnImpossibleEnchantedPosition) {
  for (const char* patch :
       {R"({"red": {"33": "none"}})", R"({"red": {"32": "none"}})", R"({"red": {"x": "none"}})",
        R"({"red": {"1": "flying"}})", R"({"kings": [2]})", R"({"turn": "blue"})",
        R"({"red": [1]})", R"({"captured": {"red": ["own_1"]}})"}) {
    json position =
        json::parse(R"({"red": {"1": "none"}, "white": {"32": "none"}, "turn": "red"})");
    position.merge_patch(json::parse(patch));
    const json request{{"game", "enchanted"}, {"position", position}};
    EXPECT_TRUE(adjudicated(request.dump()).at(0).contains("error")) << patch;
  }
}

TEST(Adjudicate, LetsOnlyTheLeastMovedActIfAskedTo) {
  json request = json::parse(R"({"game": "enchanted", "taps": true, "position": {"turn": "red",
      "red": {"4": "none", "10": "none"}, "white": {"15": "none"}, "moves": {"10": 1}}})");
  const auto only_actor = [&] {
    const json actions = adjudicated(request.dump()).at(0).at("actions");
    return actions.size() == 1 ? actions[0]["square"] : json{};
  };
  EXPECT_EQ(only_actor(), 10);
  request["options"]["least_moved_first"] = true;
  EXPECT_EQ(only_actor(), 4);

  for (const char* moves : {R"({"11": 1})", R"({"33": 1})", R"({"10": -1})", "[1]"}) {
    request["position"]["moves"] = json::parse(moves);
    EXPECT_TRUE(adjudicated(request.dump()).at(0).contains("error")) << moves;
  }
}

TEST(Simulate, RefusesMorePlayersThanTheOptionsAllow) {
  SimulateOptions options{.game = "enchanted", .players = 26, .options = {"deal=by_square"}};
  std::ostringstream said;
  EXPECT_EQ(run_simulate(options, said, said), 2);
  options.players = 24;
  EXPECT_EQ(simulated(options)["cut_off"], 0);
}

TEST(Adjudicate, NamesTheCauseOfEachBadLineAndReadsOn) {
  const json good = json::parse(
      R"({"game": "tag", "position": {"red": [1, 10], "white": [15, 32], "it": 32}, "later": 1})");
  const std::vector<std::pair<const char*, const char*>> faults{
      {R"({"game": "chess"})", "game"},
      {R"({"size": 9})", "size"},
      {R"({"position": {"red": [1, 33]}})", "red"},
      {R"({"position": {"red": [1, 15]}})", "two pieces stand on 15"},
      {R"({"position": {"it": 2}})", "it:"},
      {R"({"position": {"kings": [2]}})", "kings"},
      {R"({"position": {"tagged_by": 15}})", "tagged_by"},
      {R"({"orders": [[10, 14], [10, 15]]})", "two orders"},
      {R"({"orders": [[2, 6]]})", "2-6"},
      {R"({"orders": [10, 14]})", "orders"},
      {R"({"extra": [10, 14]})", "without a tag"},
      {R"({"orders": [[10, 19]], "tag": 19})", "after the end"},
  };
  for (const auto& [patch, cause] : faults) {
    json request = good;
    request.merge_patch(json::parse(patch));
    const auto answers = adjudicated(request.dump() + "\nnot json\n" + good.dump());
    ASSERT_EQ(answers.size(), 3U);
    EXPECT_NE(answers[0].value("error", "").find(cause), std::string::npos) << answers[0];
    EXPECT_TRUE(answers[1].contains("error"));
    EXPECT_TRUE(answers[2].contains("position"));
  }
}

TEST(Adjudicate, TakesAByteOrderMarkWindowsLineEndsAndBlankLines) {
  const std::string line = R"({"game":"tag","position":{"red":[1,2],"white":[31,32],"it":1}})";
  const auto answers = adjudicated("\xEF\xBB\xBF" + line + "\r\n\r\n" + line + "\r\n");
  EXPECT_EQ(answers, adjudicated(line + "\n" + line));
  EXPECT_TRUE(answers.at(1).contains("position"));
}

TEST(Perft, PrintsTheCountAloneOnALine) {
  std::ostringstream out;
  EXPECT_EQ(run_perft(5, out), 0);
  EXPECT_EQ(out.str(), "7361\n");
}

TEST(Simulate, StandardGamesEndAndAreFair) {
  const json totals = simulated({.players = 24, .games = 1'000});
  const int red = totals["red"];
  const int white = totals["white"];
  EXPECT_LE(totals["cut_off"], 20);
  EXPECT_LE(totals["draws"], 50);
  EXPECT_EQ(red + white + totals["draws"].get<int>() + totals["cut_off"].get<int>(), 1'000);
  EXPECT_NEAR(100.0 * red / (red + white), 50, 8);
}

TEST(Simulate, GamesOnTheSmallBoardEndAndAreFair) {
  for (const char* game : {"tag", "enchanted", "classic"}) {
    const json totals = simulated({.game = game, .players = 12, .size = 6, .games = 1'000});
    const int red = totals["red"];
    const int white = totals["white"];
    EXPECT_EQ(totals["cut_off"], 0) << game;
    EXPECT_NEAR(100.0 * red / (red + white), 50, 8) << game;
    EXPECT_NE(totals, simulated({.game = game, .players = 12, .games = 1'000})) << game;
  }
}

TEST(Simulate, NamesWhatDoesNotSuitTheSize) {
  const std::vector<std::pair<SimulateOptions, const char*>> mistakes{
      {{.size = 7}, "6, 8 or 10"},
      {{.players = 13, .size = 6}, "from 4 to 12"},
      {{.players = 25, .size = 8}, "from 4 to 24"},
      {{.game = "enchanted", .players = 12, .size = 6, .options = {"deal=by_square"}}, "--size"},
      {{.game = "classic", .size = 10, .options = {"fen=B:W32:B1"}}, "--size"},
  };
  for (const auto& [options, cause] : mistakes) {
    std::ostringstream said;
    EXPECT_EQ(run_simulate(options, said, said), 2);
    EXPECT_NE(said.str().find(cause), std::string::npos) << said.str();
  }
}

TEST(Simulate, TakesTheStrongBot) {
  const json totals =
      simulated({.game = "classic", .players = 12, .size = 6, .games = 4, .white_bot = "strong"});
  EXPECT_EQ(totals["white"], 4);
}

TEST(Simulate, FollowsItsSeedAndItsOptions) {
  EXPECT_EQ(simulated({.games = 20, .seed = 7}), simulated({.games = 20, .seed = 7}));
  EXPECT_NE(simulated({.games = 20, .seed = 7}), simulated({.games = 20, .seed = 8}));
  const json brief =
      simulated({.players = 40, .games = 5, .options = {"max_rounds=2", "stage_one=off"}});
  EXPECT_EQ(brief["cut_off"], 5);
  EXPECT_EQ(brief["median_rounds"], 2);
}

TEST(Simulate, SaysHowTheGamesEndedThatTheirOwnLimitCutOff) {
  const json totals = simulated({.games = 20, .preset = "everyone_plays"});
  const json& ended = totals["at_round_limit"];
  EXPECT_EQ(totals["cut_off"], 20);
  EXPECT_EQ(ended["red"].get<int>() + ended["white"].get<int>() + ended["draws"].get<int>(), 20);
}

TEST(Simulate, PrintsTheIdleShareLast) {
  std::ostringstream out;
  run_simulate({.game = "enchanted", .games = 1, .options = {"max_rounds=1"}}, out, std::cerr);
  EXPECT_TRUE(out.str().ends_with("median rounds  1\nidle share     1.000\n")) << out.str();
}

double idle_share(SimulateOptions options, const char* bots) {
  options.preset = "everyone_plays";
  options.red_bot = options.white_bot = bots;
  return simulated(options)["idle_share"];
}

TEST(IdleShare, IsUnderAFifthOfTwentyFourSimpleBots) {
  EXPECT_LT(idle_share({.game = "enchanted", .games = 50}, "simple"), 0.2);
  EXPECT_LT(idle_share({.game = "tag", .games = 50}, "simple"), 0.2);
}

TEST(IdleShare, IsUnderAFifthOfTwentyFourBetterBots) {
  if (std::getenv("LIVINGBOARD_SANITIZED") != nullptr) {
    GTEST_SKIP() << "sanitizers slow a search twentyfold";
  }
  EXPECT_LT(idle_share({.game = "enchanted", .games = 4}, "better"), 0.2);
  EXPECT_LT(idle_share({.game = "tag", .games = 20}, "better"), 0.2);
}

TEST(UsualLengths, AreInterpolatedBetweenHeadCountsAndClampedBeyondThem) {
  const std::vector<MeasuredLengths> table{{10, {{0, 10}, {4, 20}}}, {20, {{10, 10}, {4, 40}}}};
  const Preset preset{"any", Options{{}}, table};
  const auto numbers = [&](int players) {
    const auto [brief, lengthy] = preset.usual_lengths(players).value();
    return std::vector{brief.turns, brief.rounds, lengthy.turns, lengthy.rounds};
  };
  EXPECT_EQ(numbers(0), (std::vector{0, 10, 4, 20}));
  EXPECT_EQ(numbers(13), (std::vector{3, 10, 4, 26}));
  EXPECT_EQ(numbers(120), (std::vector{10, 10, 4, 40}));
}

void expect_near(Length usual, const json& measured) {
  const auto slack = [](int count) { return 3 + (count / 4); };
  EXPECT_NEAR(usual.turns, measured["turns"].get<int>(), slack(usual.turns));
  EXPECT_NEAR(usual.rounds, measured["rounds"].get<int>(), slack(usual.rounds));
}

void expect_true_to_the_rules(const Rules& rules, const Preset& preset) {
  for (const int players : {4, 10, 24, 28, 40}) {
    SCOPED_TRACE(testing::Message() << rules.id << ' ' << preset.id << ' ' << players);
    const auto usual = preset.usual_lengths(players);
    ASSERT_EQ(!usual, rules.id == "tag" && preset.id == "as_written");
    if (usual) {
      const json totals = simulated({.game = std::string{rules.id},
                                     .players = players,
                                     .games = 60,
                                     .preset = std::string{preset.id}});
      expect_near(usual->brief, totals["brief"]);
      expect_near(usual->lengthy, totals["lengthy"]);
    }
  }
}

TEST(UsualLengths, AreNearWhatTheRulesGive) {
  for (const Rules* rules : all_games()) {
    for (const Preset& preset : rules->presets) {
      expect_true_to_the_rules(*rules, preset);
    }
  }
}

TEST(Simulate, ExplainsWrongUsage) {
  for (const SimulateOptions& options : std::vector<SimulateOptions>{{.game = "chess"},
                                                                     {.players = 3},
                                                                     {.players = 41},
                                                                     {.games = 0},
                                                                     {.preset = "odd"},
                                                                     {.options = {"fuse"}},
                                                                     {.options = {"fuse=-1"}},
                                                                     {.options = {"fuse=on"}},
                                                                     {.options = {"luck=1"}},
                                                                     {.red_bot = "perfect"}}) {
    std::ostringstream out;
    std::ostringstream err;
    EXPECT_EQ(run_simulate(options, out, err), 2);
    EXPECT_EQ(out.str(), "");
    EXPECT_NE(err.str(), "");
  }
}

}  // namespace
}  // namespace livingboard
