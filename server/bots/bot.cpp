#include "bots/bot.hpp"

#include <algorithm>

#include "bots/deep_search.hpp"
#include "bots/plan.hpp"
#include "bots/search.hpp"

namespace livingboard {

std::vector<Puzzle> Puzzle::pose_all(const Game& game, const PieceList& pieces, BotLevel level,
                                     Random& random) {
  const bool is_planned = level == BotLevel::strong && game.prompt().manner == Manner::in_secret;
  PerSide<std::shared_ptr<Plan>> plans;
  std::vector<Puzzle> puzzles;
  for (const PieceId piece : pieces) {
    Puzzle puzzle{.view = game.seen_by(piece, random.next()),
                  .piece = piece,
                  .level = level,
                  .seed = random.next()};
    if (is_planned) {
      auto& plan = plans[game.board()[piece].side];
      puzzle.plan = plan = plan ? plan : std::make_shared<Plan>(puzzle.seed);
      plan->enlist(piece);
    }
    puzzles.push_back(std::move(puzzle));
  }
  return puzzles;
}

std::vector<Idea> think(const Puzzle& puzzle) {
  const Game& game = *puzzle.view;
  if (puzzle.plan) {
    return puzzle.plan->ideas_for(game, puzzle.piece);
  }
  const Prompt prompt = game.prompt();
  Random random{puzzle.seed};

  std::vector<Idea> ideas;
  for (const PieceId piece :
       prompt.manner == Manner::by_hands ? prompt.asked : PieceList{puzzle.piece}) {
    for (const Choice& choice : game.choices(piece)) {
      ideas.push_back({.answer = {piece, choice}});
    }
  }
  random.shuffle(ideas);

  if (puzzle.level == BotLevel::simple) {
    std::ranges::stable_partition(
        ideas, [&](const Idea& idea) { return game.is_obvious(idea.answer.choice); });
    return ideas;
  }
  if (ideas.size() > 1 && prompt.manner == Manner::in_secret) {
    rate_by_sampling(game, ideas, random);
  } else if (ideas.size() > 1) {
    (puzzle.level == BotLevel::strong ? rate_by_deep_search : rate_by_search)(game, ideas);
  }
  std::ranges::stable_sort(ideas, std::ranges::greater{}, &Idea::worth);
  return ideas;
}

bool is_clearly_best(const std::vector<Idea>& ideas) {
  const Idea& best = ideas.front();
  return std::ranges::all_of(ideas, [&](const Idea& other) {
    return other.answer.piece == best.answer.piece || other.worth + clear_lead <= best.worth;
  });
}

}  // namespace livingboard
