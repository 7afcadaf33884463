#include "swarm/view.hpp"

#include <algorithm>

#include "common/json_writer.hpp"

namespace livingboard::swarm {
namespace {

using Numbers = std::vector<int>;

std::vector<RosterEntry> read_roster(JsonValue seats) {
  std::vector<RosterEntry> roster;
  for (const JsonValue& seat : seats.items()) {
    roster.push_back({.seat = seat["id"].as<SeatId>(),
                      .name = seat["name"].as<std::string>(),
                      .piece = seat.optional<int>("piece")});
  }
  return roster;
}

std::string read_board(JsonValue position) {
  JsonWriter board;
  board.value(position["squares"].as<Numbers>()).value(position["kings"].as<Numbers>());
  board.value(position.optional<int>("it")).value(position.optional<int>("fuse"));
  if (const auto result = position.find("result")) {
    board.value((*result)["winner"].as<std::string>());
  }
  return board.take();
}

Phase read_phase(JsonValue phase) {
  return {.kind = phase["kind"].as<PhaseKind>(),
          .prompt = phase["prompt"].as<PromptId>(),
          .asked = phase.optional<Numbers>("asked").value_or(Numbers{}),
          .hands = phase.optional<Numbers>("hands").value_or(Numbers{})};
}

Numbers read_choices(JsonValue choices) {
  Numbers acts;
  Numbers passes;
  for (const JsonValue& choice : choices.items()) {
    const bool is_pass = choice["kind"].as<std::string>() == "pass";
    (is_pass ? passes : acts).push_back(choice["id"].as<int>());
  }
  return acts.empty() ? passes : acts;
}

std::vector<OwnSeat> read_own_seats(JsonValue you) {
  std::vector<OwnSeat> seats;
  for (const JsonValue& own : you.items()) {
    const auto choices = own.find("choices");
    seats.push_back({.seat = own["seat"].as<SeatId>(),
                     .choices = choices ? read_choices(*choices) : Numbers{},
                     .is_asked = own.optional<bool>("asked").value_or(false),
                     .has_pending = own.has("pending"),
                     .can_count = own.optional<bool>("can_count").value_or(false),
                     .is_ready = own.optional<bool>("ready").value_or(false)});
  }
  return seats;
}

}  // namespace

const OwnSeat* View::find_own(SeatId seat) const {
  const auto found = std::ranges::find(own, seat, &OwnSeat::seat);
  return found == own.end() ? nullptr : &*found;
}

std::optional<int> View::piece_of(SeatId seat) const {
  const auto found = std::ranges::find(roster, seat, &RosterEntry::seat);
  return found == roster.end() ? std::nullopt : found->piece;
}

void View::merge(JsonValue sections) {
  if (const auto room = sections.find("room")) {
    status = (*room)["status"].as<RoomStatus>();
    pace = (*room)["settings"]["pace"].as<Pace>();
    is_paused = room->find("pause").has_value();
  }
  if (const auto seats = sections.find("seats")) {
    roster = read_roster(*seats);
  }
  if (const auto step = sections.find("step")) {
    frame = Frame{.index = (*step)["index"].as<int>(),
                  .cause = (*step)["cause"].as<std::string>(),
                  .board = frame ? frame->board : ""};
  } else if (sections.has("step")) {
    frame.reset();
  }
  if (const auto position = sections.find("position"); position && frame) {
    frame->board = read_board(*position);
    squares = (*position)["squares"].as<Numbers>();
  }
  if (sections.has("phase")) {
    const auto open = sections.find("phase");
    phase = open ? std::optional{read_phase(*open)} : std::nullopt;
  }
  if (const auto you = sections.find("you")) {
    own = read_own_seats(*you);
  }
}

}  // namespace livingboard::swarm
