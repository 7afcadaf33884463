#pragma once

#include "protocol/commands.hpp"
#include "room/changes.hpp"
#include "room/state/room_state.hpp"

namespace livingboard {

/// Setting up: the settings, the sides, and the way into and out of a game.
class Lobby {
 public:
  /// All three must outlive this.
  Lobby(RoomState& state, const RoomContext& context, Random& random)
      : state_(state), roster_(state.roster), context_(context), random_(random) {}

  Effect act(const Device& device, Seat& seat, const command::ChooseSide& choice);

  Effect act(const command::Configure& wish);
  Effect act(const command::Place& place);
  Effect act(const command::Shuffle& shuffle);
  Effect act(const command::Balance& balance);
  Effect act(const command::SetBots& bots);
  Effect act(const command::Start& start);
  Effect act(const command::ToLobby& to_lobby);
  Effect act(const command::ResetScore& reset);

  /// Call before play goes on. A room without a referee starts when its captains are there, and
  /// again when all of them have asked to.
  void start_if_agreed(Changes& changes);
  /// Call after every change to the room. It keeps the settings true: what they list for a person
  /// stays with that person, and a game that is taken up again brings its own back. It also sees
  /// that people take turns on a full board.
  void follow_up();

 private:
  Effect start(bool change_ends);
  Status move_in_line(const command::Place& place);
  void take_turns();
  void switch_names();
  void put_match_away();

  RoomState& state_;
  Roster& roster_;
  const RoomContext& context_;
  Random& random_;
  /// What the settings' personal options are in the order of.
  PerSide<Line> lines_ = roster_.lines();
  int people_ = roster_.people().red + roster_.people().white;
  bool was_over_ = state_.status() == RoomStatus::over;
};

}  // namespace livingboard
