#include "room/state/roster.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <limits>
#include <tuple>
#include <utility>

#include "common/json_reader.hpp"
#include "common/json_writer.hpp"
#include "common/text.hpp"
#include "room/state/names.hpp"

namespace livingboard {
namespace {

bool is_bot(const Seat& seat) {
  return seat.is_bot();
}

}  // namespace

template <class Test>
std::optional<SeatId> Roster::last_in_line(Side side, const Test& test) const {
  const auto found = std::find_if(seats_.rbegin(), seats_.rend(), [&](const Seat& seat) {
    return seat.side == side && seat.is_in_line() && test(seat);
  });
  return found == seats_.rend() ? std::nullopt : std::optional{found->id};
}

Roster Roster::read(JsonValue saved) {
  Roster roster;
  roster.last_seat_ = saved["last_seat"].as<std::uint32_t>();
  roster.last_device_ = saved["last_device"].as<std::uint32_t>();
  for (const JsonValue& seat : saved["seats"].items()) {
    roster.seats_.push_back(Seat::read(seat));
    if (const auto piece = seat.optional<std::uint8_t>("piece")) {
      roster.cast_.resize(std::max<std::size_t>(roster.cast_.size(), *piece + 1));
      seat.require(std::exchange(roster.cast_[*piece], roster.seats_.back().id) == SeatId{});
    }
  }
  return roster;
}

bool Roster::is_sound() const {
  std::set<SeatId> ids;
  const auto is_fit = [&](const Seat& seat) {
    const bool is_first_captain = seat.is_captain && &seat == captain(seat.side) && !seat.is_bot();
    return ids.insert(seat.id).second && to_number(seat.id) >= 1 &&
           to_number(seat.id) <= last_seat_ &&
           (!seat.is_captain || (is_first_captain && !piece_of(seat.id)));
  };
  // Bots may fill the board and its cones' places besides.
  return seats_.size() <= max_people + (2 * max_pieces) && !is_full_with(0) &&
         std::ranges::is_partitioned(seats_, &Seat::is_captain) &&
         std::ranges::all_of(seats_, is_fit);
}

Seat* Roster::find(SeatId id) {
  const auto found = position_of(id);
  return found == seats_.end() ? nullptr : &*found;
}

const Seat* Roster::find(SeatId id) const {
  const auto found = std::ranges::find(seats_, id, &Seat::id);
  return found == seats_.end() ? nullptr : &*found;
}

const Seat* Roster::find_by(Digest Seat::* which, std::string_view secret) const {
  const Digest digest = Digest::of(secret);
  const auto found =
      std::ranges::find_if(seats_, [&](const Seat& seat) { return (seat.*which).matches(digest); });
  return found == seats_.end() ? nullptr : &*found;
}

void Roster::pass_piece(SeatId from, std::optional<SeatId> to) {
  const Side side = find(from)->side;
  if (!to) {
    Seat& bot = add_bot(side);
    bot.stand_in = true;
    to = bot.id;
  } else if (find(*to)->side != side) {
    move(*to, side);
  }
  std::ranges::replace(cast_, from, *to);
  if (find(from)->is_bot()) {
    remove(from);
  }
}

std::span<const Seat> Roster::captains() const {
  return {seats_.begin(), std::ranges::find(seats_, false, &Seat::is_captain)};
}

const Seat* Roster::captain(Side side) const {
  const auto all = captains();
  const auto found = std::ranges::find(all, side, &Seat::side);
  return found == all.end() ? nullptr : &*found;
}

const Seat& Roster::player_for(const Seat& seat) const {
  const Seat* const leader = seat.is_bot() ? captain(seat.side) : nullptr;
  return leader != nullptr ? *leader : seat;
}

PieceList Roster::pieces_of(SeatId player) const {
  PieceList pieces;
  for (std::size_t piece = 0; piece < cast_.size(); ++piece) {
    if (player_of(static_cast<PieceId>(piece)).id == player) {
      pieces.push_back(static_cast<PieceId>(piece));
    }
  }
  return pieces;
}

std::optional<PieceId> Roster::piece_of(SeatId seat) const {
  const auto found = std::ranges::find(cast_, seat);
  return found == cast_.end() ? std::nullopt
                              : std::optional{static_cast<PieceId>(found - cast_.begin())};
}

Line Roster::line(Side side) const {
  Line line;
  for (const Seat& seat : seats_) {
    if (seat.side == side && seat.is_in_line()) {
      line.push_back(seat.id);
    }
  }
  return line;
}

PerSide<int> Roster::people() const {
  PerSide<int> people;
  for (const Seat& seat : seats_) {
    people[seat.side] += seat.is_in_line() && !seat.is_bot() ? 1 : 0;
  }
  return people;
}

bool Roster::is_full_with(std::size_t newcomers) const {
  const auto people = std::ranges::count_if(seats_, std::not_fn(is_bot)) - std::ssize(captains());
  return people + newcomers > max_people;
}

Side Roster::side_for_newcomer() const {
  return captains().size() == 1 ? opponent(captains().front().side) : smaller_side();
}

Side Roster::smaller_side() const {
  const PerSide<int> counts = people();
  return counts.white < counts.red ? Side::white : Side::red;
}

std::set<std::string> Roster::folded_names() const {
  std::set<std::string> names;
  for (const Seat& seat : seats_) {
    names.insert({fold_name(seat.name), fold_name(seat.real_name)});
  }
  return names;
}

bool Roster::has_name(std::string_view name, std::optional<SeatId> except) const {
  const std::string folded = fold_name(name);
  return std::ranges::any_of(seats_, [&](const Seat& seat) {
    return seat.id != except && (fold_name(seat.name) == folded ||
                                 (!seat.real_name.empty() && fold_name(seat.real_name) == folded));
  });
}

Seat& Roster::add_person(Seat seat) {
  seat.id = SeatId{++last_seat_};
  return bring_in(std::move(seat));
}

Seat& Roster::bring_in(Seat seat) {
  const SeatId id = seat.id;
  const auto first_bot = std::ranges::find_if(seats_, [&](const Seat& other) {
    return other.side == seat.side && other.is_bot() && !other.stand_in;
  });
  const auto is_of_side = [&](SeatId player) { return find(player)->side == seat.side; };
  const bool has_gap = std::ssize(line(seat.side)) < std::ranges::count_if(cast_, is_of_side);
  if (first_bot == seats_.end() || has_gap || !seat.is_in_line()) {
    return insert(std::move(seat));
  }
  std::swap(seat, *first_bot);
  if (piece_of(seat.id)) {
    seat.stand_in = true;
    seats_.push_back(std::move(seat));
  }
  return *position_of(id);
}

Seat& Roster::add_bot(Side side) {
  std::string name = numbered_name(*this, "Bot");
  return seats_.emplace_back(Seat{
      .id = SeatId{++last_seat_}, .name = std::move(name), .side = side, .holder = Holder::bot});
}

void Roster::remove(SeatId id) {
  if (const Seat& seat = *position_of(id); seat.is_in_line()) {
    trade(id, line(seat.side).back());
  }
  seats_.erase(position_of(id));
}

void Roster::move(SeatId id, Side side) {
  Seat seat = *position_of(id);
  remove(id);
  seat.side = side;
  insert(std::move(seat));
}

void Roster::appoint(SeatId id, bool as_captain) {
  Seat seat = *position_of(id);
  remove(id);
  seat.is_captain = as_captain;
  seat.sits_out = seat.is_absent = false;
  insert(std::move(seat));
}

void Roster::set_absent(SeatId id, bool is_absent) {
  Seat seat = *position_of(id);
  remove(id);
  seat.is_absent = is_absent;
  seat.sits_out = false;
  if (!is_absent && (captains().size() == 1 || people().red != people().white)) {
    seat.side = side_for_newcomer();
  }
  bring_in(std::move(seat));
}

void Roster::change_ends() {
  for (Seat& seat : seats().first(captains().size())) {
    seat.side = opponent(seat.side);
  }
}

void Roster::trade(SeatId first, SeatId second) {
  if (first != second) {
    Seat& one = *position_of(first);
    Seat& other = *position_of(second);
    std::swap(one.side, other.side);
    std::swap(one, other);
  }
}

void Roster::set_bots(int per_side) {
  for (const Side side : both_sides) {
    while (std::ssize(line(side)) > per_side) {
      const auto bot = last_in_line(side, is_bot);
      if (!bot) {
        break;
      }
      remove(*bot);
    }
    while (std::ssize(line(side)) < per_side) {
      add_bot(side);
    }
  }
}

void Roster::shuffle(Random& random) {
  std::span<Seat> players = seats().subspan(captains().size());
  random.shuffle(players);
  // Those who share a phone are dealt first, so that the others can even out the sides.
  std::vector<Seat*> deal;
  deal.reserve(players.size());
  for (Seat& seat : players) {
    deal.push_back(&seat);
  }
  std::ranges::stable_sort(deal, {}, [&](const Seat* seat) {
    return std::tuple{seat->is_absent, seat->is_bot(), !shares_phone(*seat)};
  });
  PerSide<int> counts;
  for (auto next = deal.begin(); next != deal.end(); ++next) {
    Seat& seat = **next;
    const auto mate = std::find_if(deal.begin(), next, [&](const Seat* dealt) {
      return seat.holder == Holder::phone && dealt->device == seat.device;
    });
    const Side smaller = counts.white < counts.red ? Side::white : Side::red;
    seat.side = mate == next ? smaller : (*mate)->side;
    ++counts[seat.side];
  }
}

void Roster::balance() {
  while (std::abs(people().red - people().white) > 1) {
    const Side smaller = smaller_side();
    const Side larger = opponent(smaller);
    const auto single = last_in_line(
        larger, [&](const Seat& seat) { return !seat.is_bot() && !shares_phone(seat); });
    move(single ? *single : last_in_line(larger, std::not_fn(is_bot)).value(), smaller);
  }
  for (const Side side : both_sides) {
    while (line(side).size() > line(opponent(side)).size() + 1) {
      move(last_in_line(side, is_bot).value(), opponent(side));
    }
  }
}

void Roster::rotate(Side side, std::size_t places) {
  Line order = line(side);
  if (places == 0 || order.size() <= places) {
    return;
  }
  const auto turns_had = [&](SeatId id) {
    const Seat& seat = *find(id);
    return seat.is_bot() || seat.sits_out ? std::numeric_limits<int>::max() : seat.played;
  };
  const std::span<SeatId> starters = std::span{order}.first(places);
  const std::span<SeatId> waiting = std::span{order}.subspan(places);
  for (;;) {
    SeatId& most = *std::ranges::max_element(starters, {}, turns_had);
    SeatId& least = *std::ranges::min_element(waiting, {}, turns_had);
    if (turns_had(least) >= turns_had(most)) {
      return;
    }
    trade(most, least);
    std::swap(most, least);
  }
}

void Roster::begin_match(PerSide<int> counts) {
  for (const Side side : both_sides) {
    const Line waiting = line(side);
    for (int rank = 0; rank < counts[side]; ++rank) {
      const bool is_missing = rank >= std::ssize(waiting) || find(waiting[rank])->sits_out;
      Seat& seat = is_missing ? add_bot(side) : *find(waiting[rank]);
      seat.stand_in = is_missing;
      cast_.push_back(seat.id);
    }
  }
}

void Roster::end_match() {
  std::erase_if(seats_, [](const Seat& seat) { return seat.stand_in; });
  cast_.clear();
}

std::vector<Seat>::iterator Roster::position_of(SeatId id) {
  return std::ranges::find(seats_, id, &Seat::id);
}

Seat& Roster::insert(Seat seat) {
  const auto place = seat.is_captain ? seats_.begin() + std::ssize(captains()) : seats_.end();
  return *seats_.insert(place, std::move(seat));
}

bool Roster::shares_phone(const Seat& seat) const {
  return seat.holder == Holder::phone && std::ranges::count(seats_, seat.device, &Seat::device) > 1;
}

void write_json(JsonWriter& json, const Roster& roster) {
  json.begin_object().field("last_seat", roster.last_seat_);
  json.field("last_device", roster.last_device_).key("seats").begin_array();
  for (const Seat& seat : roster.seats_) {
    seat.save(json.begin_object());
    json.field_if_set("piece", roster.piece_of(seat.id)).end_object();
  }
  json.end_array().end_object();
}

}  // namespace livingboard
