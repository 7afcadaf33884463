#include "match/credits.hpp"

#include <algorithm>
#include <map>

#include "common/json_writer.hpp"

namespace livingboard {
namespace {

/// Beyond this, the earliest of those who were replaced are forgotten.
constexpr std::size_t max_stints = 4 * max_pieces;

void describe_player(JsonWriter& json, const Player& player) {
  json.field("seat", player.seat).field("name", player.name);
  json.field("side", player.side).field("bot", player.is_bot);
  json.field_if_set("captain", player.is_captain);
}

}  // namespace

void describe(JsonWriter& json, const Tally& tally) {
  for (std::size_t deed = 0; deed < tally.size(); ++deed) {
    json.field(enum_names<Deed>[deed], tally[deed]);
  }
}

Credits::Credits(const std::vector<Player>& players) {
  for (const Player& player : players) {
    stints_.push_back({player, static_cast<PieceId>(stints_.size())});
  }
}

Credits Credits::read(JsonValue saved) {
  Credits credits{std::vector<Player>{}};
  for (const JsonValue& item : saved.items()) {
    Stint stint{.player = {item["seat"].as<SeatId>(), item["name"].as<std::string>(),
                           item["side"].as<Side>(), item["bot"].as<bool>(),
                           item.optional<bool>("captain").value_or(false)},
                .piece = static_cast<PieceId>(item["piece"].integer(0, max_pieces - 1))};
    std::ranges::transform(enum_names<Deed>, stint.before.begin(), [&](std::string_view deed) {
      return item.optional<int>(deed).value_or(0);
    });
    credits.stints_.push_back(std::move(stint));
  }
  return credits;
}

bool Credits::has(PieceId piece) const {
  return std::ranges::count(stints_, piece, &Stint::piece) > 0;
}

const Player& Credits::first_player(PieceId piece) const {
  return std::ranges::find(stints_, piece, &Stint::piece)->player;
}

const Player& Credits::player(PieceId piece) const {
  return std::ranges::find(stints_.rbegin(), stints_.rend(), piece, &Stint::piece)->player;
}

void Credits::change(PieceId piece, const Player& player, const Tally& so_far) {
  if (this->player(piece).seat != player.seat) {
    stints_.push_back({player, piece, so_far});
  }
  for (Stint& stint : stints_) {
    if (stint.player.seat == player.seat) {
      stint.player = player;
    }
  }
  for (auto stint = stints_.cbegin(); stints_.size() > max_stints;) {
    stint = successor(stint) != stints_.end() ? stints_.erase(stint) : std::next(stint);
  }
}

void Credits::take_back(const PerPiece<Tally>& tallies) {
  for (Stint& stint : stints_) {
    std::ranges::transform(stint.before, tallies[stint.piece], stint.before.begin(),
                           std::ranges::min);
  }
}

void Credits::describe(JsonWriter& json, const PerPiece<Tally>& tallies) const {
  struct Entry {
    Player player;
    std::optional<PieceId> piece;
    Tally tally{};
  };
  std::map<SeatId, Entry> entries;
  for (auto stint = stints_.begin(); stint != stints_.end(); ++stint) {
    const auto next = successor(stint);
    const Tally& after = next == stints_.end() ? tallies[stint->piece] : next->before;
    Entry& entry = entries[stint->player.seat];
    entry.player = stint->player;
    if (next == stints_.end() && !stint->player.is_captain) {
      entry.piece = stint->piece;
    }
    for (std::size_t deed = 0; deed < after.size(); ++deed) {
      entry.tally[deed] += std::max(after[deed] - stint->before[deed], 0);
    }
  }
  if (entries.contains(SeatId{})) {
    return;
  }
  json.key("players").begin_array();
  for (const auto& [seat, entry] : entries) {
    describe_player(json.begin_object(), entry.player);
    livingboard::describe(json.field_if_set("piece", entry.piece), entry.tally);
    json.end_object();
  }
  json.end_array();
}

Credits::Stints::const_iterator Credits::successor(Stints::const_iterator stint) const {
  return std::ranges::find(std::next(stint), stints_.end(), stint->piece, &Stint::piece);
}

void write_json(JsonWriter& json, const Credits& credits) {
  json.begin_array();
  for (const auto& stint : credits.stints_) {
    describe_player(json.begin_object().field("piece", stint.piece), stint.player);
    if (stint.before != Tally{}) {
      describe(json, stint.before);
    }
    json.end_object();
  }
  json.end_array();
}

}  // namespace livingboard
