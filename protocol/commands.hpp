#pragma once

// Everything that a client can send. docs/protocol.md says what each command does.

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "board/correction.hpp"
#include "common/option_value.hpp"
#include "common/result.hpp"
#include "common/time.hpp"
#include "protocol/vocabulary.hpp"

namespace livingboard::command {

struct Hello {
  Role role = Role::spectator;
  std::string key;
  std::vector<std::string> tokens;
  Features features;
};

struct Ping {
  std::optional<bool> visible;
};

struct Join {
  std::string name;
  std::optional<Side> side;
  std::string nonce;
  bool as_captain = false;
  /// A listed seat, to take in place of a new one.
  std::optional<SeatId> seat;
};

struct Claim {
  std::string ticket;
};

struct Walked {
  std::vector<WalkId> walks;
};

/// The seat's holder may give it, and the referee.
struct WaitFor {
  SeatId seat;
  bool waits;
};

struct Leave {};

struct ChooseSide {
  Side side;
};

struct Ready {};

struct Hand {
  PromptId prompt;
  bool up;
};

struct Answer {
  PromptId prompt;
  int choice;
  /// The taps that the list with this id was asked for with.
  Path after;
};

struct ListChoices {
  PromptId prompt;
  Path after;
};

struct GiveBack {
  PromptId prompt;
};

struct Count {
  PromptId prompt;
};

struct Withdraw {
  PromptId prompt;
};

struct Guess {
  PromptId prompt;
  Square square;
};

struct Order {
  PieceId piece;
  int choice;
};

struct Orders {
  PromptId prompt;
  std::vector<Order> orders;
};

struct Resign {};

struct Propose {
  PromptId prompt;
  Proposed what;
};

struct Respond {
  Proposed what;
  bool accepts;
};

/// A command that only the holder of `seat` may give.
struct ForSeat {
  SeatId seat;
  std::variant<Leave, ChooseSide, Ready, Hand, Answer, ListChoices, GiveBack, Count, Withdraw,
               Guess, Orders, Resign, Propose, Respond>
      act;
};

/// What is left empty stays as it is. An inner empty value sets that field to null.
struct Configure {
  std::optional<std::string> game;
  std::optional<std::string> preset;
  OptionValues options;
  std::optional<Pace> pace;
  OptionValues times;
  std::optional<std::optional<Grid>> grid;
  std::optional<std::string> bot_level;
  std::optional<bool> locked;
  std::optional<bool> generated_names;
  std::optional<std::optional<std::string>> address;
  std::optional<PlayedOn> played_on;
  std::optional<int> captains;
  std::optional<OrdersBy> orders_by;
  std::optional<std::string> name;
  std::optional<bool> keep;
  std::optional<int> minutes;
  std::optional<bool> rotate;
  std::optional<bool> guessing;
  std::optional<bool> pictures;

  static Configure read(JsonValue json);
};

struct Place {
  SeatId seat;
  Side side;
  std::optional<Square> square;
};

struct Shuffle {};
struct Balance {};

struct Rename {
  SeatId seat;
  std::string name;
};

struct Remove {
  std::vector<SeatId> seats;
};

struct SetBots {
  int per_side;
};

struct Start {};
struct ToLobby {};
struct Pause {};
struct FloorCheck {};

struct Resume {
  std::optional<PauseId> pause;
};

struct Skip {
  std::optional<PromptId> prompt;
  std::optional<PhaseKind> phase;
};

struct AddTime {
  int seconds;
  std::optional<Duration> total;
};

struct GiveFloor {
  SeatId seat;
};

// Each of these may quote the latest `step` that its sender saw.

struct Undo {
  int steps;
  std::optional<int> step;
};

struct Correct {
  Correction correction;
  std::optional<int> step;
};

struct EndGame {
  std::optional<int> step;
};

struct Substitute {
  SeatId seat;
  std::optional<SeatId> with;
};

struct HandOver {
  SeatId seat;
  Holder to;
};

struct Appoint {
  SeatId seat;
  bool as_captain;
};

struct Enrol {
  struct Person {
    std::string name;
    bool is_absent;
  };
  std::vector<Person> people;
};

struct SetAbsent {
  std::vector<SeatId> seats;
  bool are_absent;
};

struct InviteHelper {
  Side side;
};

struct ResetScore {};
struct DeleteRoom {};

/// A command that only the referee may give.
using ForReferee = std::variant<Configure, Place, Shuffle, Balance, Rename, Remove, SetBots, Start,
                                EndGame, ToLobby, Pause, FloorCheck, Resume, Skip, AddTime,
                                GiveFloor, Undo, Correct, Substitute, HandOver, Appoint, Enrol,
                                SetAbsent, InviteHelper, ResetScore, DeleteRoom>;

using Any = std::variant<Hello, Ping, Join, Claim, Walked, WaitFor, ForSeat, ForReferee>;

}  // namespace livingboard::command

namespace livingboard {

struct Request {
  /// Known for many a bad command too, so that its refusal can quote it.
  std::optional<CommandId> id;
  Result<command::Any> command;
};

Request parse_request(std::string_view text, int max_depth);

}  // namespace livingboard
