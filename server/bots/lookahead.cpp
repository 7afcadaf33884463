#include "bots/lookahead.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace livingboard {
namespace {

constexpr int instant_win = 10'000;

/// An answer that comes after so many others is seldom best, and first gets a shallower search.
int shortening(int tried) {
  constexpr int late = 3;
  constexpr int very_late = 10;
  return (tried >= late ? 1 : 0) + (tried >= very_late ? 1 : 0);
}

/// In taps. A long choice is one of a crowd of sequences, which cost far more to find and to play.
std::ptrdiff_t surcharge(const Choice& choice) {
  constexpr std::ptrdiff_t usual_taps = 4;
  const std::ptrdiff_t taps = std::ssize(choice.path);
  return taps > usual_taps ? usual_taps * taps : 0;
}

}  // namespace

int Lookahead::worth(const Game& game, std::span<const Answer> answers, Side side, int depth,
                     Window window) {
  --left_.positions;
  left_.taps -= surcharge(answers.front().choice);
  const auto next = game.clone();
  std::ignore = *next->play(answers);
  ++ply_;
  const int found = judge(*next, side, depth, window);
  --ply_;
  return found;
}

int Lookahead::judge(const Game& game, Side side, int depth, Window window) {
  if (const auto verdict = game.verdict()) {
    // A sooner win is better, or a bot might put it off for ever.
    const int win = instant_win - ply_;
    return verdict->winner == Winner::draw ? 0 : (verdict->winner == win_for(side) ? win : -win);
  }
  if (is_spent() || ply_ == max_ply || (depth <= 0 && game.is_settled())) {
    return game.appraise(side);
  }
  const Prompt prompt = game.prompt();
  if (is_hidden(prompt.manner)) {
    return game.appraise(side);
  }
  if (game.board()[prompt.asked.front()].side == side) {
    return best_worth({game, side, depth, window}, prompt.asked);
  }
  return -best_worth({game, opponent(side), depth, {-window.high, -window.low}}, prompt.asked);
}

int Lookahead::best_worth(Node node, const PieceList& asked) {
  // The favourite often settles the matter, before the other pieces' choices are listed.
  const std::optional<Answer> favourite = favourites_[ply_];
  std::vector<Answer> answers;
  const auto add_choices = [&](PieceId piece) {
    for (Choice& choice : list(node.game, piece)) {
      answers.push_back({piece, std::move(choice)});
    }
  };
  const bool is_favourite_asked = favourite && contains(asked, favourite->piece);
  if (is_favourite_asked) {
    add_choices(favourite->piece);
    const auto same = std::ranges::find(answers, favourite->choice, &Answer::choice);
    if (same != answers.end()) {
      if (try_answer(node, *same)) {
        return node.best;
      }
      answers.erase(same);
    }
  }
  for (const PieceId piece : asked) {
    if (!is_favourite_asked || piece != favourite->piece) {
      add_choices(piece);
    }
  }

  // A forced answer costs no depth.
  node.depth += node.tried == 0 && answers.size() == 1 ? 1 : 0;
  std::ranges::stable_sort(answers, std::ranges::greater{}, [&](const Answer& answer) {
    return std::pair{answer.choice.others.size(), merit(answer)};
  });
  for (const Answer& answer : answers) {
    if (try_answer(node, answer)) {
      break;
    }
  }
  return node.best;
}

bool Lookahead::try_answer(Node& node, const Answer& answer) {
  const auto search = [&](int depth, Window window) {
    return worth(node.game, {&answer, 1}, node.side, depth, window);
  };
  Window& window = node.window;
  const int depth = node.depth - 1;

  // It is quicker to show that an answer is no better than to find its worth.
  int found = unbounded;
  bool is_known = false;
  if (node.tried > 0 && depth > 0) {
    const bool is_plain = answer.choice.others.empty() && depth > 1;
    const int cut = is_plain ? shortening(node.tried) : 0;
    found = search(depth - cut, {window.low, window.low + 1});
    is_known = found <= window.low || (cut == 0 && found >= window.high);
  }
  if (!is_known) {
    found = search(depth, window);
  }

  ++node.tried;
  node.best = std::max(node.best, found);
  if (found > window.low) {
    window.low = found;
    favourites_[ply_] = answer;
    merit(answer) += std::max(node.depth, 1) * std::max(node.depth, 1);
  }
  return window.low >= window.high || is_spent();
}

Choices Lookahead::list(const Game& game, PieceId piece) {
  Choices choices = game.choices(piece);
  for (const Choice& choice : choices) {
    left_.taps -= std::max<std::ptrdiff_t>(std::ssize(choice.path), 1) + surcharge(choice);
  }
  return choices;
}

int& Lookahead::merit(const Answer& answer) {
  const Path& taps = answer.choice.path;
  return merits_[answer.piece][taps.empty() ? 0 : to_number(taps.back())];
}

}  // namespace livingboard
