#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/game.hpp"
#include "games/options.hpp"

namespace livingboard {

inline constexpr int min_side_count = 2;

struct Setup {
  Grid grid;
  /// From `min_side_count` to the grid's capacity, or as the lineup fixes them. Red's pieces get
  /// the first ids, and each side's follow the order of its starting squares.
  PerSide<int> counts;
  Options options;
  std::uint64_t seed = 0;
};

/// What a game's options mean for the people who are about to play it.
struct Lineup {
  /// The board to use however many come.
  std::optional<Grid> grid;
  /// Set if the game starts from a given position, with just these pieces.
  std::optional<PerSide<std::vector<Square>>> squares;
  /// People get their squares only once the game is under way.
  bool waits_beside = false;

  Grid grid_for(PerSide<int> waiting) const {
    return grid.value_or(Grid::fitting(std::max(waiting.red, waiting.white)));
  }
};

struct Opening {
  std::unique_ptr<Game> game;
  Events events;
};

/// How many questions of each kind a game has had: turns by hands, and simultaneous rounds.
struct Length {
  int turns = 0;
  int rounds = 0;
};

/// Of a short game and of a long one: the tenth and the ninetieth percentile.
struct Lengths {
  Length brief;
  Length lengthy;
};

struct MeasuredLengths {
  /// Of both sides together.
  int players = 0;
  Lengths lengths;
};

struct Preset {
  std::string_view id;
  Options options;
  /// By rising head count. Between two, lengths are interpolated; beyond them, the nearest holds.
  std::span<const MeasuredLengths> measured;
  /// False where a release has called these options no preset, which `preset_of` must keep to.
  bool is_reported = true;

  /// What an earlier release meant by it, and its rooms still have.
  std::optional<Options> former;

  /// Empty for a preset whose games often do not end.
  std::optional<Lengths> usual_lengths(int players) const;
};

/// What a result counts for each player.
enum class Deed : std::uint8_t { tags, jumps };

constexpr auto names_of(Deed /*unused*/) {
  return name_list("tags", "jumps");
}

/// Counts the taking of an opponent as a jump.
std::optional<Deed> capturing_deed(const Event& event, PieceId doer, const Board& board);

/// Why a rule question has no answer, in a sentence.
struct Objection {
  std::string cause;
};

/// The answer to a rule question, as JSON.
using Ruling = Result<std::string, Objection>;

/// One kind of game: all that the rest of the program knows about it.
struct Rules {
  std::string_view id;
  std::span<const OptionSpec> options;
  std::vector<Preset> presets;
  /// Those that only its prompts use.
  std::vector<Wait> waits;
  /// The ids of two options, if it has such, that list something for each in a side's line. The
  /// room keeps each entry with its person.
  PerSide<std::string_view> personal_options;
  /// Whether a correction may name It.
  bool has_it = false;

  /// What `event` earns for one of the pieces that caused it.
  std::optional<Deed> (*deed)(const Event& event, PieceId doer,
                              const Board& board) = capturing_deed;
  Lineup (*lineup)(const Options& options) = [](const Options& /*options*/) { return Lineup{}; };
  /// Adds fields to the protocol's RoomView, so that no page need work out what the options mean.
  void (*describe)(JsonWriter& json, const Options& options) = [](JsonWriter&, const Options&) {};
  /// Fails with `bad_option` where options that are each valid do not suit the board or the sides.
  Status (*check)(const Setup& setup) = [](const Setup& /*setup*/) { return Status{Done{}}; };
  /// `setup` must pass `check`, as one from `set_up` does.
  Opening (*start)(const Setup& setup);
  /// Takes what `Game::save` wrote, with the options of that game.
  std::unique_ptr<Game> (*load)(JsonValue saved, const Options& options);
  /// Answers one request of the `adjudicate` command.
  Ruling (*adjudicate)(JsonValue request) = [](JsonValue /*request*/) -> Ruling {
    return Objection{"game: it answers no rule questions"};
  };

  /// For so many who wait to play on each side, on the board that is wished for or else one that
  /// suits them. The counts may be more than wait, if the lineup fixes them. Fails with
  /// `too_few_players` or `bad_option`.
  Result<Setup> set_up(const Options& values, std::optional<Grid> wish, PerSide<int> waiting) const;

  /// Fails with `bad_option`.
  Result<Options> preset(std::string_view preset_id) const;
  std::optional<std::string_view> preset_of(const Options& values) const;
};

using Catalogue = std::vector<const Rules*>;

/// Fails with `unknown_game`.
Result<const Rules*> find_rules(const Catalogue& games, std::string_view id);

/// Sends every piece on the board to its square.
Events starting_events(const Board& board);

/// The protocol's GameInfo.
void write_json(JsonWriter& json, const Rules& rules);

}  // namespace livingboard
