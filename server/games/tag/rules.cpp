#include "games/tag/rules.hpp"

#include <array>

#include "games/tag/adjudicate.hpp"
#include "games/tag/flow.hpp"
#include "games/tag/lengths.hpp"
#include "games/tag/tag_game.hpp"

namespace livingboard::tag {
namespace {

constexpr std::array option_specs{
    number_option("fuse", 5, 0, 20),     flag_option("stay", true),
    flag_option("dodge", false),         flag_option("swap", false),
    flag_option("forced_capture", true), number_option("max_rounds", 150, 0, 1000),
    flag_option("stage_one", true),      number_option("return_after", 0, 0, 20),
};

std::vector<Preset> presets() {
  const Options usual{option_specs};
  const auto everyone_plays = [&](int rounds) {
    return *usual.with({{"stage_one", false}, {"return_after", 2}, {"max_rounds", rounds}});
  };
  return {
      {"standard", usual, standard_lengths},
      {"as_written", *usual.with({{"fuse", 0}, {"stay", false}, {"max_rounds", 0}})},
      {.id = "everyone_plays",
       .options = everyone_plays(35),
       .measured = everyone_plays_lengths,
       .former = everyone_plays(20)},
  };
}

/// The row of `side` that is nearest to the other side, at the start.
int front_of(const Board& board, Side side) {
  return board.grid().row(board[board.standing(side).back()].square);
}

PieceList front_row(const Board& board, Side side) {
  const int front = front_of(board, side);
  return those_of(board.standing(side),
                  [&](PieceId piece) { return board.grid().row(board[piece].square) == front; });
}

int empty_rows(const Board& board) {
  return front_of(board, Side::white) - front_of(board, Side::red) - 1;
}

Opening start(const Setup& setup) {
  State state{.variant = variant_of(setup.options),
              .board = Board::set_up(setup.grid, setup.counts),
              .luck = Random{setup.seed}};
  Events events = starting_events(state.board);
  if (setup.options.flag("stage_one")) {
    state.draws.restart(state.board, state.turn);
  } else {
    const Side side = state.luck.pick(both_sides);
    const PieceId it = state.luck.pick(front_row(state.board, side));
    state.extra_fuse = empty_rows(state.board);
    make_it(state, it, Reason::start, std::nullopt, events);
    open_round(state, events);
  }
  return {std::make_unique<TagGame>(std::move(state)), std::move(events)};
}

std::unique_ptr<Game> load(JsonValue saved, const Options& options) {
  return std::make_unique<TagGame>(State::read(saved, variant_of(options)));
}

std::optional<Deed> deed(const Event& event, PieceId doer, const Board& board) {
  return event.reason == Reason::tagged ? Deed::tags : capturing_deed(event, doer, board);
}

}  // namespace

const Rules& rules() {
  static const Rules tag{.id = "tag",
                         .options = option_specs,
                         .presets = presets(),
                         .waits = {tag_wait, extra_wait},
                         .has_it = true,
                         .deed = deed,
                         .start = start,
                         .load = load,
                         .adjudicate = adjudicate};
  return tag;
}

Variant variant_of(const Options& options) {
  return {.fuse = options.number("fuse"),
          .stay = options.flag("stay"),
          .dodge = options.flag("dodge"),
          .swap = options.flag("swap"),
          .forced_capture = options.flag("forced_capture"),
          .max_rounds = options.number("max_rounds"),
          .return_after = options.number("return_after")};
}

}  // namespace livingboard::tag
