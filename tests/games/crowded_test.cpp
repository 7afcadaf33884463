// Positions in which one piece has very many ways to go. Work is counted in bytes allocated, which
// is why these tests are a program of their own.

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <set>

#include <gtest/gtest.h>

#include "bots/self_play.hpp"
#include "common/json_writer.hpp"
#include "games/classic/rules.hpp"
#include "games/enchanted/rules.hpp"
#include "games/enchanted/state.hpp"
#include "games/enchanted/turn.hpp"
#include "games/enchanted/variant.hpp"
#include "games/tag/rules.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/played_game.hpp"

namespace {
std::size_t bytes_allocated = 0;
}

void* operator new(std::size_t size, const std::nothrow_t& /*unused*/) noexcept {
  bytes_allocated += size;
  return std::malloc(size);
}
void* operator new(std::size_t size) {
  return operator new(size, std::nothrow);
}
void operator delete(void* memory) noexcept {
  std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace livingboard {
namespace {

using test::json;

constexpr std::size_t kib = 1'024;
constexpr std::size_t mib = kib * kib;
constexpr PieceId king{0};

/// Red's kings among White's men, on the large board.
struct Crowd {
  std::string name;
  const Rules* rules = nullptr;
  std::vector<int> red;
  std::vector<int> white;
  json options = json::object();
};

/// A king on 13 has 200 ways through these, and its neighbours come first. A search among boards
/// with 20 enemies found none with more, even for Mega Jump.
const std::vector<int> spaced_out{8, 9, 18, 19, 7, 10, 17, 20, 27, 28, 29, 30, 37, 38, 39, 40};

/// Options under which each side's first pawns have own powers, made of these parts.
json with_parts(const char* red, const char* white = "[]") {
  json options{{"deal", "preset"}};
  for (const auto& [key, cards] : {std::pair{"red_powers", red}, {"white_powers", white}}) {
    for (const json& parts : json::parse(cards)) {
      const std::string id = "own_" + std::to_string(options["own_powers"].size() + 1);
      options["own_powers"].push_back(
          {{"id", id}, {"name", id}, {"sentence", ""}, {"parts", parts}});
      options[key].push_back(id);
    }
  }
  // None of the others' powers keeps a king from jumping.
  options["pool"] = {"latent",     "scout",      "charge",     "phase",    "lateral",
                     "teleport",   "retreat",    "bomb",       "wizard",   "push",
                     "forwarding", "rear_guard", "general",    "rook",     "bishop",
                     "slider",     "siren",      "activation", "ethereal", "fellowship"};
  return options;
}

std::vector<Crowd> enchanted_crowds() {
  const Rules* const rules = &enchanted::rules();
  const char* const many_ways = R"(["juxtapose", "fellowship", "wizard"])";
  const json twelve = std::vector(12, json::parse(many_ways));
  return {
      {"energize", rules, {13, 6}, spaced_out, with_parts(R"([["energize"]])")},
      {"mixed",
       rules,
       {13, 6},
       spaced_out,
       with_parts(R"([["seize_ground", "energize", "lateral"]])")},
      {"borrowed",
       rules,
       {13, 6},
       spaced_out,
       with_parts(R"([["doppelganger", "energize", "charge"]])",
                  R"([["energize", "seize_ground", "juxtapose"], ["energize", "lateral", "shooter"],
                      ["energize", "mega_jump", "rear_guard"], ["energize", "orthogonal", "bomb"]])")},
      {"twelve_mixed",
       rules,
       {18, 16, 17, 19, 20, 6, 7, 8, 9, 10, 1, 2, 3, 4, 5},
       {31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50},
       with_parts(twelve.dump().c_str())},
  };
}

test::PlayedGame arranged(const Crowd& crowd, Side turn = Side::red) {
  test::PlayedGame game{*crowd.rules,
                        {static_cast<int>(crowd.red.size()), static_cast<int>(crowd.white.size())},
                        crowd.options};
  if (game->prompt().manner == Manner::by_sides) {
    EXPECT_TRUE(game->play({}));
  }
  Correction correction{.turn = turn};
  for (const Side side : both_sides) {
    for (const int number : side == Side::red ? crowd.red : crowd.white) {
      const auto piece = static_cast<PieceId>(correction.pieces.size());
      correction.pieces.push_back({piece, test::square(number), side == Side::red});
    }
  }
  EXPECT_TRUE(game->correct(correction));
  return game;
}

template <class Work>
std::size_t cost_of(const Work& work) {
  const std::size_t before = bytes_allocated;
  work();
  return bytes_allocated - before;
}

std::string written(const Game& game, const Path& taps, Listing listing, PieceId piece = king) {
  JsonWriter writer;
  game.write_choices(writer.begin_object(), piece, taps, listing);
  return writer.end_object().take();
}

bool has_more(const std::string& list) {
  return list.find("more_choices") != std::string::npos;
}

class InACrowd : public testing::TestWithParam<Crowd> {};

TEST_P(InACrowd, AskingOfferingAndPlayingCostLittle) {
  const auto game = arranged(GetParam());
  EXPECT_LT(cost_of([&] { game->prompt(); }), 128 * kib);

  const Choices offered = game->choices(king);
  ASSERT_GE(offered.size(), 40U);
  for (std::size_t index = 0; index < offered.size(); index += 10) {
    const Answer answer{king, offered[index]};
    Path taps;
    for (const Square square : answer.choice.path) {
      std::string list;
      ASSERT_LT(cost_of([&] { list = written(*game, taps, Listing::whole); }), 3 * mib);
      ASSERT_LT(list.size(), 64 * kib);
      taps.push_back(square);
    }
    ASSERT_LT(cost_of([&] { EXPECT_TRUE(game->clone()->play({&answer, 1})); }), mib);
  }
}

TEST_P(InACrowd, EachChoiceOfASelectionIsTaken) {
  const auto game = arranged(GetParam());
  for (const Choice& choice : game->choices(king)) {
    const Answer answer{king, choice};
    ASSERT_TRUE(game->clone()->play({&answer, 1})) << test::summary(choice);
  }
}

TEST_P(InACrowd, ABotThinksLittleOnEitherSide) {
  for (const BotLevel level : {BotLevel::better, BotLevel::strong}) {
    for (const Side side : both_sides) {
      const auto game = arranged(GetParam(), side);
      Random random{1};
      std::vector<Answer> answers;
      const auto think = [&] { answers = bot_answers(*game, {level, level}, random); };
      EXPECT_LT(cost_of(think), 768 * mib) << name_of(level);
      EXPECT_TRUE(game->play(answers));
    }
  }
}

TEST(OrdinaryGames, ListEveryChoiceAtOnce) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const test::PlayedGame game{enchanted::rules(), {20, 20}, json::object(), seed};
    for (Random random{seed}; !game->verdict();) {
      for (const PieceId piece : game->prompt().asked) {
        ASSERT_FALSE(has_more(written(*game, {}, Listing::whole, piece))) << seed;
      }
      ASSERT_TRUE(game->play(bot_answers(*game, {}, random)));
    }
  }
}

std::string spelled(const Choice& choice) {
  return test::summary(choice) + std::string{choice.power} + to_json(choice.others);
}

/// Taps each square that a client is shown, and gathers the choices that end with the taps.
void explore(const Game& game, const Path& taps, std::set<std::string>& reached) {
  const std::string list = written(game, taps, Listing::by_taps);
  const Choices choices = game.choices_after(king, taps);
  if (!has_more(list)) {
    std::ranges::transform(choices, std::inserter(reached, reached.end()), spelled);
    return;
  }
  const json listed = json::parse(list);
  std::set<int> lit;
  for (const json& shown : listed["choices"]) {
    const Choice& choice = choices.at(shown["id"]);
    if (shown.value("/any_order/from"_json_pointer, choice.path.size()) <= taps.size()) {
      reached.insert(spelled(choice));
    } else {
      lit.insert(shown["path"][taps.size()].get<int>());
    }
  }
  for (const int number : lit) {
    Path longer = taps;
    longer.push_back(test::square(number));
    explore(game, longer, reached);
  }
}

class InAnEnchantedCrowd : public InACrowd {};

TEST_P(InAnEnchantedCrowd, TapsReachEveryActionAndNoOther) {
  const auto game = arranged(GetParam());
  const enchanted::Variant variant{*test::options_of(enchanted::rules(), GetParam().options)};
  JsonWriter saved;
  game->save(saved);
  const enchanted::Field field = read_json(saved.take(), [&](JsonValue state) {
                                   return enchanted::State::read(state, variant.deck);
                                 })->field;
  enchanted::Inquiry everything{.must_capture = !bound_pawns(field).empty(),
                                .sequences_left = std::numeric_limits<int>::max()};
  std::set<std::string> legal;
  for (const enchanted::Action& action : actions_of(field, king, everything)) {
    legal.insert(spelled(action.choice()));
  }

  std::set<std::string> reached;
  explore(*game, {}, reached);
  EXPECT_TRUE(reached == legal) << reached.size() << " of " << legal.size();
}

const auto crowd_name = [](const auto& crowd) { return crowd.param.name; };

INSTANTIATE_TEST_SUITE_P(, InAnEnchantedCrowd, testing::ValuesIn(enchanted_crowds()), crowd_name);
INSTANTIATE_TEST_SUITE_P(Enchanted, InACrowd, testing::ValuesIn(enchanted_crowds()), crowd_name);
INSTANTIATE_TEST_SUITE_P(Plain, InACrowd,
                         testing::Values(Crowd{"classic", &classic::rules(), {13, 6}, spaced_out},
                                         Crowd{"tag", &tag::rules(), {13, 6}, spaced_out}),
                         crowd_name);

}  // namespace
}  // namespace livingboard
