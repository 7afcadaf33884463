#include "tests/room/classroom.hpp"

namespace livingboard::test {

std::string Classroom::enrol(int pupils) {
  json people = json::array();
  for (int count = 1; count <= pupils; ++count) {
    people.push_back({{"name", "Pupil " + std::to_string(seen("seats").size() + count)}});
  }
  return referee_sends("enrol", {{"people", people}});
}

void Classroom::start_pointing(int with_phones, const json& settings) {
  enrol(4);
  json all{{"orders_by", "pointing"}, {"preset", "everyone_plays"}};
  all.merge_patch(settings);
  start(with_phones, all);
  if (phase() == "ready") {
    referee_sends("skip");
  }
}

std::string Classroom::says(TestClient& dashboard, const std::string& type, int seat,
                            const json& fields) {
  json command{{"type", type}, {"seat", seat}, {"prompt", seen("phase")["prompt"]}};
  command.update(fields);
  return outcome(world.send(dashboard, command));
}

TestClient& Classroom::invite_helper(const char* side) {
  referee_sends("invite_helper", {{"side", side}});
  return world.hello(room.code, {{"role", "referee"}, {"key", referee->reply()["ticket"]}});
}

}  // namespace livingboard::test
