// What every game must do when captains play it, checked in seeded games with random options.

#include <algorithm>
#include <set>

#include "common/random.hpp"
#include "games/all_games.hpp"
#include "tests/room/captains.hpp"

namespace livingboard::test {
namespace {

constexpr std::uint64_t seeds = 6;
constexpr int max_answers = 40;

/// One seeded game of two captains.
class Duel : public CaptainsTable {
 public:
  Duel(const Rules& rules, std::uint64_t seed, Against against)
      : CaptainsTable(seed), random_(seed) {
    json options = json::object();
    for (const OptionSpec& spec : rules.options) {
      if (spec.type == OptionType::flag && spec.usual == 1) {
        options[std::string{spec.id}] = !random_.one_in(3);
      } else if (spec.type == OptionType::word) {
        options[std::string{spec.id}] = random_.pick(spec.words);
      }
    }
    begin(against, {{"game", rules.id}, {"options", options}});
  }

  bool is_over() const { return seen("room")["status"] == "over"; }
  bool is_hidden() const { return phase() == "orders" || phase() == "placing"; }
  const char* side_to_answer() const {
    return own("red").contains("asked") && !own("red").contains("ready") ? "red" : "white";
  }

  /// Answers for one side. With a `twist`, its hidden answers are other ones.
  void answer(const std::string& side, std::size_t twist = 0) {
    json asked = json::array();
    std::ranges::copy_if(led(side), std::back_inserter(asked),
                         [](const json& entry) { return entry.contains("choices"); });
    const auto pick = [&](const json& entry) {
      const json& choices = entry["choices"];
      return choices[(random_.below(choices.size()) + twist) % choices.size()]["id"];
    };
    if (phase() == "orders") {
      json orders = json::array();
      for (const json& entry : asked) {
        orders.push_back({{"piece", seat(entry["seat"])["piece"]}, {"choice", pick(entry)}});
      }
      ASSERT_EQ(says(side, "orders", {{"orders", orders}}), "ack");
      return;
    }
    const bool is_placing = phase() == "placing";
    const json& entry = asked.at(random_.below(asked.size()));
    ASSERT_EQ(sends(phone(side), "answer", {{"seat", entry["seat"]}, {"choice", pick(entry)}}),
              "ack");
    if (is_placing) {
      ASSERT_EQ(says(side, "ready"), "ack");
    }
  }

  /// All that White's captain, a spectator and the referee hold now, or get by connecting anew.
  json known_to_others() {
    json known{phone("white").state, screen->state, referee->state, *world.replay(room.code, 1)};
    reconnect_all();
    known.insert(known.end(), {phone("white").log, screen->log, referee->log});
    return known;
  }

 private:
  Random random_;
};

class EveryGameOfCaptains : public testing::TestWithParam<const Rules*> {};

TEST_P(EveryGameOfCaptains, AsksOneCaptainAtATimeOnASharedPhoneAndCanBeResignedAtAnyMoment) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    SCOPED_TRACE(seed);
    Duel duel{*GetParam(), seed, Against::same_phone};
    for (std::uint64_t left = seed * 9; left > 0 && !duel.is_over(); --left) {
      EXPECT_NE(duel.own("red").contains("asked"), duel.own("white").contains("asked"));
      duel.answer(duel.side_to_answer());
    }
    if (!duel.is_over()) {
      EXPECT_EQ(duel.says("white", "resign"), "ack");
      duel.world.crash();
      duel.reconnect_all();
      EXPECT_EQ(duel.seen("position")["result"]["winner"], "red");
      EXPECT_EQ(duel.seen("position")["result"]["reason"], "resigned");
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, EveryGameOfCaptains, testing::ValuesIn(all_games()),
                         [](const auto& game) { return std::string{game.param->id}; });

/// Plays a game and its twin up to the first hidden answers, and lets Red's differ. Gives the
/// phase.
std::string compare_twins(const Rules& rules, std::uint64_t seed, Against against) {
  Duel duel{rules, seed, against};
  Duel twin{rules, seed, against};
  for (int left = max_answers; left > 0 && !duel.is_hidden() && !duel.is_over(); --left) {
    duel.answer(duel.side_to_answer());
    twin.answer(twin.side_to_answer());
  }
  std::string phase = duel.phase();
  if (duel.is_hidden()) {
    duel.answer("red");
    twin.answer("red", 1);
    EXPECT_EQ(duel.known_to_others(), twin.known_to_others());
    duel.answer("white");
    twin.answer("white");
    EXPECT_NE(duel.seen("step"), twin.seen("step")) << "the twist was none";
  }
  return phase;
}

TEST(HiddenAnswers, NoGameTellsOfRedsHiddenAnswersOnASharedPhoneEither) {
  for (const Against against : {Against::same_phone, Against::other_phone}) {
    std::set<std::string> phases;
    for (const Rules* const rules : all_games()) {
      for (std::uint64_t seed = 0; seed < seeds / 2; ++seed) {
        SCOPED_TRACE(std::string{rules->id} + " " + std::to_string(seed));
        phases.insert(compare_twins(*rules, seed, against));
      }
    }
    EXPECT_TRUE(phases.contains("orders") && phases.contains("placing"));
  }
}

}  // namespace
}  // namespace livingboard::test
