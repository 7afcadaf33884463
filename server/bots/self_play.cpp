#include "bots/self_play.hpp"

namespace livingboard {
namespace {

std::vector<Answer> shared_out_at_random(const Game& game, PieceList asked, Random& random) {
  random.shuffle(asked);
  PerSide<std::size_t> taken;
  std::vector<Answer> answers;
  for (const PieceId piece : asked) {
    answers.push_back({piece, game.choices(piece).at(taken[game.board()[piece].side]++)});
  }
  return answers;
}

void count_steps_and_jumps(const Events& events, PerPiece<int>& moves) {
  for (const Event& event : events) {
    if (event.reason == Reason::step || event.reason == Reason::jump) {
      ++moves[event.piece];
    }
  }
}

}  // namespace

std::vector<Answer> side_answers(const Game& game, Side side, BotLevel level, Random& random) {
  const Prompt prompt = game.prompt();
  PieceList asked =
      those_of(prompt.asked, [&](PieceId piece) { return game.board()[piece].side == side; });
  if (prompt.manner == Manner::by_hands && !asked.empty()) {
    asked.resize(1);  // One bot thinks for its whole side.
  }
  std::vector<Answer> answers;
  for (const Puzzle& puzzle : Puzzle::pose_all(game, asked, level, random)) {
    answers.push_back(think(puzzle).front().answer);
  }
  return answers;
}

std::vector<Answer> bot_answers(const Game& game, PerSide<BotLevel> levels, Random& random) {
  const Prompt prompt = game.prompt();
  if (prompt.manner == Manner::by_sides) {
    return shared_out_at_random(game, prompt.asked, random);
  }
  std::vector<Answer> answers;
  for (const Side side : both_sides) {
    const std::vector<Answer> own = side_answers(game, side, levels[side], random);
    answers.insert(answers.end(), own.begin(), own.end());
  }
  return answers;
}

PlayedGame play_out(Game& game, PerSide<BotLevel> levels, Random& random, int round_limit) {
  PlayedGame played;
  while (!game.verdict()) {
    const Manner manner = game.prompt().manner;
    const Length before = played.length;
    played.length.rounds += manner == Manner::in_secret ? 1 : 0;
    played.length.turns += manner == Manner::by_hands ? 1 : 0;
    if (played.rounds() > round_limit) {
      played.length = before;
      return played;
    }
    const std::vector<Answer> answers = bot_answers(game, levels, random);
    const Events events = *game.play(answers);
    if (manner == Manner::by_hands) {
      ++played.moves[answers.front().piece];
    } else {
      count_steps_and_jumps(events, played.moves);
    }
  }
  played.verdict = game.verdict();
  return played;
}

}  // namespace livingboard
