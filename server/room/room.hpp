#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/commands.hpp"
#include "room/limits.hpp"
#include "room/views/audience.hpp"

namespace livingboard {

/// What all rooms of a hub share.
struct RoomContext {
  Catalogue games;
  Limits limits;
  Entropy entropy;
  /// The letters with which the codes of new rooms begin.
  std::string shard;
};

/// Thinking for bots to do, on the prompt with this id.
struct BotJob {
  PromptId prompt{};
  std::vector<Puzzle> puzzles;
};

/// What a room wants done. The deliveries must wait until the records, and all earlier ones, are
/// stored.
struct RoomOutput {
  std::vector<Record> records;
  std::vector<Delivery> deliveries;
  std::vector<BotJob> bot_jobs;
  int rounds = 0;
  int refusals = 0;
};

/// One floor of people. It is synchronous: a command and the time go in, and `take_output` gives
/// what comes of them.
///
/// room.cpp has the connections and the course of a command. The commands themselves are in
/// room_seats.cpp (who holds a seat), room_lobby.cpp (set-up) and room_play.cpp (a game).
class Room {
 public:
  /// A game in progress comes back paused. `context` must outlive the room.
  Room(RoomState state, const RoomContext& context, Instant now);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room() = default;

  const RoomState& state() const { return state_; }
  bool is_empty() const { return audience_.empty(); }
  bool is_deleted() const { return is_deleted_; }
  std::string public_view(Instant now) const { return audience_.public_view(now); }

  /// Whether `hello` has this room's key, or the token of one of its seats.
  bool recognises(const command::Hello& hello) const;
  bool has_seat_at(std::string_view address) const;

  /// If it fails, nothing is sent, and the client is not in the room.
  Status connect(ClientId client, const command::Hello& hello, std::optional<CommandId> id,
                 std::string address, Instant now);
  /// `client` must be connected.
  void receive(ClientId client, const Request& request, Instant now);
  void disconnect(ClientId client, Instant now);
  void dismiss_all(ByeReason reason) { audience_.dismiss_all(reason); }

  /// The ideas for each puzzle of a `BotJob`, by piece.
  using Thoughts = std::vector<std::pair<PieceId, std::vector<Idea>>>;
  void advise(PromptId prompt, Thoughts thoughts, Instant now);
  void set_saving(bool saving, Instant now);

  /// Pauses a running game as a restart would. No deadline that has passed is acted on.
  void interrupt(Instant now);

  void tick(Instant now);
  Deadline deadline() const { return earliest(conductor_.deadline(), audience_.deadline()); }

  RoomOutput take_output();

 private:
  // room.cpp
  Result<Ack> obey(ClientId client, const command::Any& command);
  Result<Ack> obey(Device& device, const command::ForSeat& command);
  Result<Ack> obey(const command::ForReferee& command);
  /// Plays on as far as things are due, and then publishes.
  void settle();
  /// Stores what has changed, and tells everyone.
  void publish();
  /// A match holds only its last step, so that must go out before another is made.
  void publish_last_step();
  void recast();
  void rearranged();

  // room_seats.cpp
  Result<Ack> join(ClientId client, const command::Join& join);
  Result<Ack> claim(ClientId client, const command::Claim& claim);
  Status act(Device& device, const Seat& seat, const command::Leave& leave);
  Status act(const command::Rename& rename);
  Status act(const command::Remove& remove);
  Status act(const command::Substitute& substitute);
  Result<Ack> hand_over(const command::HandOver& hand_over);
  Result<std::string> check_name(std::string_view typed, std::optional<SeatId> owner) const;
  Result<Ack> issue_token(ClientId client, SeatId seat);
  void bind(ClientId client, SeatId seat);
  void unbind(const Seat& seat, LossReason reason);
  void remove_seat(SeatId seat);
  void rename_seat(SeatId seat, std::string name);
  void pass_piece(SeatId from, std::optional<SeatId> to);
  void note_new_hands(const Seat& seat, Cause cause);
  /// Follows up a change to a seat, which enters the history if the seat has a piece.
  void note(const Seat& seat, Cause cause);

  // room_lobby.cpp
  Status act(Device& device, const Seat& seat, const command::ChooseSide& choice);
  Status act(const command::Configure& changes);
  Status act(const command::Place& place);
  Status act(const command::Shuffle& shuffle);
  Status act(const command::Balance& balance);
  Status act(const command::SetBots& bots);
  Status act(const command::Start& start);
  Status act(const command::ToLobby& to_lobby);
  Status act(const command::ResetScore& reset);
  Status act(const command::DeleteRoom& deletion);
  Status expect(RoomStatus status) const;
  bool has_place(Side side) const;
  void put_match_away();

  // room_play.cpp
  Status act(Device& device, const Seat& seat, const command::Ready& ready);
  Status act(Device& device, const Seat& seat, const command::Hand& hand);
  Status act(Device& device, const Seat& seat, const command::Answer& answer);
  Status act(Device& device, const Seat& seat, const command::GiveBack& give_back);
  Status act(Device& device, const Seat& seat, const command::Count& count);
  Status act(const command::Pause& pause);
  Status act(const command::FloorCheck& check);
  Status act(const command::Resume& resume);
  Status act(const command::Skip& skip);
  Status act(const command::AddTime& add);
  Status act(const command::GiveFloor& give);
  Status act(const command::Undo& undo);
  Status act(const Correction& correction);
  Status act(const command::EndGame& end);
  template <class Act>
  Status answer_prompt(const Seat& seat, PromptId prompt, bool even_in_pause, const Act& act);
  void set_pause(std::optional<PauseReason> pause);
  bool most_are_ready() const;
  PromptId new_prompt_id() const;
  /// Follows up a step that changed the game.
  void stepped();

  Match& match() { return state_.match.value(); }
  Instant play_time() const { return conductor_.play_time(now_); }

  const RoomContext& context_;
  RoomState state_;
  Random random_;
  Conductor conductor_;
  Audience audience_;

  /// The time of the call that is under way.
  Instant now_;
  Changes changes_;
  RoomOutput output_;
  bool is_deleted_ = false;
};

}  // namespace livingboard
