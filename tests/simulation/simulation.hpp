#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tests/simulation/floor.hpp"
#include "tests/simulation/lesson.hpp"
#include "tests/support/world.hpp"

namespace livingboard::test {

/// One room under a seeded storm: people, a referee, delays, drops, duplicates, a disk that fills
/// up, and crashes. Every message is audited as it leaves the hub, and every lull is used to
/// compare the clients with the server. People walk as their screens say. A fault throws
/// `Violation`.
class Simulation {
 public:
  /// Where there are captains, half of the phones know only protocol 1 as 0.1.0 had it, and nobody
  /// need stand anywhere. A class is larger than its board, points, and has a helper.
  enum class Company : std::uint8_t { people, captains, pupils };

  /// From step `twist_from` on, the first person to give a hidden order gives other ones than they
  /// would have. All else that anyone does stays the same.
  Simulation(std::string_view game, std::uint64_t seed, Company company,
             std::optional<int> twist_from = std::nullopt);

  void step();
  /// The storm is over and the people have left. With the referee only ever resuming, and
  /// going on from what she should record, the game
  /// must end.
  void finish();

  World& world() { return world_; }
  const std::string& code() const { return room_.code; }

  /// A hash of all bytes so far for each person, and last for the disk.
  std::vector<std::size_t> fingerprints() const;
  std::optional<std::size_t> twisted_person() const { return twisted_; }
  /// How many simultaneous rounds were revealed.
  std::uint64_t reveals() { return earlier_reveals_ + world_.hub().counts().rounds; }
  /// How many commands were sent by a captain, and by an old client in a game that had one.
  int captains_commands() const { return captains_commands_; }
  int old_clients_commands() const { return old_clients_commands_; }
  /// What the witness has seen of a class.
  const Lesson& lesson() const { return lesson_; }
  int squares_checked() const { return floor_.checks(); }

 private:
  struct Person {
    json hello;
    bool is_old = false;
    /// Null while offline.
    TestClient* client = nullptr;
    /// What is on its way to the server, and from it.
    std::deque<std::string> up;
    std::deque<std::pair<Floor::Stamp, std::string>> down;
    /// The walks that its screen showed last.
    std::vector<json> reported;
    std::size_t fingerprint = 0;
  };

  Person& referee() { return people_.front(); }
  static bool is_in_room(const Person& person);
  const FakeDisk::Stored& stored() const {
    return world_.disk.rooms.at(RoomCode::parse(room_.code).value());
  }

  void connect_witness();
  void connect(Person& person);
  /// With `silently`, the server does not notice.
  void drop(Person& person, bool silently);
  void crash();
  void say(Person& person, json command);
  void twist(Person& person, json& command);
  void carry_up(Person& person);
  void carry_down(Person& person);
  void act(Person& person);
  void act_as_referee();
  void mishap(Person& person);

  /// Lets everything arrive.
  void drain();
  json view();
  void lull();
  void silence();
  void check_progress();

  Company company_;
  Random random_;
  World world_;
  NewRoom room_;
  std::deque<Person> people_;
  /// Connections that only the server believes in.
  std::vector<TestClient*> zombies_;
  /// The latest that the referee has shown around.
  std::string ticket_;
  /// A spectator whose link is perfect, and what it last saw happen.
  TestClient* witness_ = nullptr;
  json last_step_;
  Instant last_progress_;
  Floor floor_;
  Lesson lesson_;
  Floor::Stamp last_stamp_ = 0;
  int steps_ = 0;
  int captains_commands_ = 0;
  int old_clients_commands_ = 0;
  std::uint64_t earlier_reveals_ = 0;
  std::optional<int> twist_from_;
  std::optional<std::size_t> twisted_;
};

}  // namespace livingboard::test
