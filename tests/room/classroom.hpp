#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "tests/room/table.hpp"

namespace livingboard::test {

/// A table whose referee has a class list, and records its pointing.
class Classroom : public Table {
 public:
  /// Adds so many pupils, whose names go on from those that are there.
  std::string enrol(int pupils);
  /// Starts stage two with 4 recorded players and then any phones, and ends the first walk.
  void start_pointing(int with_phones = 0, const json& settings = json::object());

  /// Sends for that seat and the open prompt.
  std::string says(TestClient& dashboard, const std::string& type, int seat,
                   const json& fields = json::object());
  /// Gives the seat's first choice.
  std::string records(TestClient& dashboard, int seat) {
    return says(dashboard, "answer", seat, {{"choice", 0}});
  }
  TestClient& invite_helper(const char* side);

  /// The ids of the seats that pass `test`.
  template <class Test>
  std::vector<int> seats_that(const Test& test) const {
    std::vector<int> ids;
    for (const json& one : seen("seats")) {
      if (test(one)) {
        ids.push_back(one["id"]);
      }
    }
    std::ranges::sort(ids);
    return ids;
  }
  int square_of(int id) const { return seen("position")["squares"][seat(id)["piece"].get<int>()]; }
  bool is_timed() const { return seen("phase").contains("remaining_ms"); }
};

}  // namespace livingboard::test
