#include "tests/support/saved_file.hpp"

#include "hub/saved_room.hpp"

namespace livingboard::test {

std::string saved_file(const World& world, const std::string& code) {
  const FakeDisk::Stored& stored = world.disk.rooms.at(RoomCode::parse(code).value());
  StoredRoom room{.json = stored.room.json, .is_walking = stored.is_walking};
  for (const auto& [game, steps] : stored.games) {
    for (const auto& [index, step] : steps) {
      room.steps.push_back(step);
    }
  }
  return write_saved_room(stored.room.code, room, "[]");
}

std::string sealed(const std::string& contents) {
  return contents + json{{"checksum", Digest::of(contents).hex()}}.dump() + '\n';
}

void play_on(World& world, const NewRoom& room) {
  TestClient& referee = world.hello(room.code, {{"role", "referee"}, {"key", room.referee_key}});
  for (const char* type :
       {"resume", "skip", "skip", "skip", "skip", "undo", "undo", "skip", "end_game", "start",
        "skip", "end_game", "to_lobby", "shuffle", "balance"}) {
    if (!referee.is_closed) {
      world.send(referee, {{"type", type}});
      world.pass(std::chrono::seconds{2});
    }
  }
  world.detach(referee);
}

}  // namespace livingboard::test
