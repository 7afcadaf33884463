// What every game must do, checked at each prompt of seeded games with random options and answers.

#include <algorithm>
#include <array>
#include <functional>
#include <set>

#include <gtest/gtest.h>

#include "bots/self_play.hpp"
#include "common/json_writer.hpp"
#include "common/random.hpp"
#include "games/all_games.hpp"

namespace livingboard {
namespace {

constexpr int games_per_property = 90;
constexpr int max_prompts = 5'000;

std::string saved(const Game& game) {
  JsonWriter json;
  game.save(json);
  return json.take();
}

bool can_return(const Rules& rules) {
  return std::ranges::count(rules.options, "return_after", &OptionSpec::id) > 0;
}

/// A game whose pieces return need not end without a round limit, so it gets one if it has none.
Options with_an_end(const Options& options, const Rules& rules, Random& random) {
  if (!can_return(rules) || options.number("return_after") == 0 ||
      options.number("max_rounds") > 0) {
    return options;
  }
  return *options.with({{"max_rounds", 1 + static_cast<int>(random.below(40))}});
}

Setup random_setup(const Rules& rules, Random& random) {
  OptionValues changes;
  for (const OptionSpec& spec : rules.options) {
    if (spec.type == OptionType::flag) {
      changes.push_back({std::string{spec.id}, random.one_in(2)});
    } else if (spec.type == OptionType::word) {
      changes.push_back({std::string{spec.id}, to_json(random.pick(spec.words))});
    } else if (spec.type == OptionType::number && spec.usual == 0) {
      // A low round limit leaves little of a game to check, so it is rare.
      if (random.one_in(spec.id == "max_rounds" ? 10 : 2)) {
        changes.push_back({std::string{spec.id}, 1 + static_cast<int>(random.below(2))});
      }
    }
  }
  const Options options = with_an_end(*Options{rules.options}.with(changes), rules, random);
  const std::array grids{Grid::small(), Grid::standard(), Grid::large()};
  const Grid grid = rules.lineup(options).grid.value_or(random.pick(grids));
  const auto count = [&] { return 2 + static_cast<int>(random.below(grid.capacity() - 1)); };
  Setup setup = *rules.set_up(options, grid, {count(), count()});
  setup.seed = random.next();
  return setup;
}

/// Now and then a piece gives no answer, where the rules allow that.
std::vector<Answer> random_answers(const Game& game, Random& random) {
  Prompt prompt = game.prompt();
  if (prompt.manner == Manner::by_sides) {
    auto answers = bot_answers(game, {}, random);
    answers.resize(answers.size() - random.below(3));
    return answers;
  }
  if (prompt.manner == Manner::by_hands) {
    prompt.asked = {random.pick(prompt.asked)};
  }
  std::vector<Answer> answers;
  for (const PieceId piece : prompt.asked) {
    if (prompt.manner == Manner::by_hands || !random.one_in(10)) {
      answers.push_back({piece, random.pick(game.choices(piece))});
    }
  }
  return answers;
}

class EveryGame : public testing::TestWithParam<const Rules*> {
 protected:
  using Check = std::function<void(const Game& before, const std::vector<Answer>& answers,
                                   const Events& events, const Game& after)>;

  void at_each_prompt(const Check& check, int games = games_per_property) {
    // As many again where pieces return, which they do in half of the games.
    games *= can_return(*GetParam()) ? 2 : 1;
    for (int seed = 0; seed < games && !HasFailure(); ++seed) {
      SCOPED_TRACE(seed);
      random = Random{static_cast<std::uint64_t>(seed)};
      const auto setup = random_setup(*GetParam(), random);
      options = setup.options;
      const auto game = GetParam()->start(setup).game;
      for (int prompts = 0; !game->verdict() && !HasFailure(); ++prompts) {
        ASSERT_LT(prompts, max_prompts) << "the game does not end";
        const auto before = game->clone();
        const auto answers = random_answers(*game, random);
        const auto events = game->play(answers);
        ASSERT_TRUE(events);
        check(*before, answers, *events, *game);
      }
    }
  }

  Random random{0};
  Options options{{}};
};

TEST_P(EveryGame, NeverPutsTwoPiecesOnASquare) {
  at_each_prompt([](auto&, auto&, auto&, const Game& after) {
    std::set<Square> squares;
    for (const PieceId piece : after.board().standing()) {
      EXPECT_TRUE(after.board().grid().contains(after.board()[piece].square));
      EXPECT_TRUE(squares.insert(after.board()[piece].square).second);
    }
  });
}

TEST_P(EveryGame, GivesOneResultInWhateverOrderTheAnswersCome) {
  at_each_prompt([&](const Game& before, auto answers, const Events& events, const Game& after) {
    random.shuffle(answers);
    const auto again = before.clone();
    EXPECT_EQ(to_json(*again->play(answers)), to_json(events));
    EXPECT_EQ(saved(*again), saved(after));
  });
}

TEST_P(EveryGame, TellsEveryoneWhoseSquareChangesWhereToGo) {
  at_each_prompt([](const Game& before, auto&, const Events& events, const Game& after) {
    for (const PieceId piece : before.board().pieces()) {
      Square told = before.board()[piece].square;
      for (const Event& event : events) {
        if (event.piece == piece && event.is_instruction()) {
          told = event.kind == EventKind::out ? Square::none : event.square;
        }
      }
      EXPECT_EQ(told, after.board()[piece].square);
    }
  });
}

TEST_P(EveryGame, PlaysOnAlikeAfterSavingAndLoading) {
  at_each_prompt([&](const Game& before, auto& answers, const Events& events, const Game& after) {
    const auto loaded =
        read_json(saved(before), [&](JsonValue json) { return GetParam()->load(json, options); });
    ASSERT_TRUE(loaded);
    EXPECT_EQ(to_json(*(*loaded)->play(answers)), to_json(events));
    EXPECT_EQ(saved(**loaded), saved(after));
  });
}

TEST_P(EveryGame, TakesEachChoiceThatItOffersAndNoOther) {
  const auto check = [&](const Game& game, auto&, auto&, auto&) {
    const Prompt prompt = game.prompt();
    for (const PieceId piece : game.board().pieces()) {
      const Choices offered = game.choices(piece);
      EXPECT_EQ(!offered.empty(), contains(prompt.asked, piece));

      Choices tried = game.choices(random.pick(prompt.asked));
      tried.insert(tried.end(), offered.begin(), offered.end());
      for (const Choice& choice : tried) {
        const auto copy = game.clone();
        const Answer answer{piece, choice};
        const bool is_taken = static_cast<bool>(copy->play({&answer, 1}));
        EXPECT_EQ(is_taken, contains(offered, choice));
        EXPECT_TRUE(is_taken || saved(*copy) == saved(game));
      }
    }
  };
  at_each_prompt(check, 10);
}

TEST_P(EveryGame, TellsAPieceNothingThatIsNotInWhatItSees) {
  const auto told = [](const Game& game, PieceId piece) {
    JsonWriter json;
    describe(json.begin_object(), game.board());
    game.describe(json);
    game.confide(json, piece);
    game.write_choices(json, piece, {}, Listing::whole);
    return json.end_object().take();
  };
  at_each_prompt([&](const Game& game, auto&, auto&, auto&) {
    const PieceId piece = random.pick(game.board().pieces());
    const auto view = game.seen_by(piece, 1);
    EXPECT_EQ(told(*view, piece), told(game, piece));
    // Nor does a bot get the luck of the live game.
    EXPECT_EQ(saved(*game.seen_by(piece, 2)->seen_by(piece, 1)), saved(*view));
  });
}

TEST_P(EveryGame, HasOneWinnerWhateverItIsStoppedFor) {
  const auto check = [](const Game& game, auto&, auto&, auto&) {
    std::set<Winner> winners;
    for (const std::string_view name : enum_names<Ending>) {
      const Ending ending = from_name<Ending>(name).value();
      const auto stopped = game.clone();
      stopped->stop(ending);
      EXPECT_EQ(stopped->verdict().value().ending, ending);
      winners.insert(stopped->verdict().value().winner);
    }
    EXPECT_EQ(winners.size(), 1U);
  };
  at_each_prompt(check, 10);
}

TEST_P(EveryGame, OffersNoChoiceTwice) {
  at_each_prompt([&](const Game& game, auto&, auto&, auto&) {
    const Choices offered = game.choices(random.pick(game.prompt().asked));
    for (const Choice& choice : offered) {
      EXPECT_EQ(std::ranges::count(offered, choice), 1);
    }
  });
}

TEST_P(EveryGame, RefusesTwoAnswersFromOnePiece) {
  at_each_prompt([](const Game& before, auto answers, auto&, auto&) {
    if (!answers.empty()) {
      answers.push_back(answers.front());
      EXPECT_FALSE(before.clone()->play(answers));
    }
  });
}

INSTANTIATE_TEST_SUITE_P(, EveryGame, testing::ValuesIn(all_games()),
                         [](const auto& game) { return std::string{game.param->id}; });

}  // namespace
}  // namespace livingboard
