// A command that is not harmless to repeat quotes what it was made against.

#include <gtest/gtest.h>

#include "tests/room/table.hpp"

namespace livingboard::test {
namespace {

class SecondTap : public testing::Test, public Table {
 protected:
  SecondTap() { start_round({1, 2, 10}, {23, 31, 32}, 10); }

  void expect_once(const std::string& type, const json& fields) {
    EXPECT_EQ(referee_sends(type, fields), "ack") << type;
    const json after = screen->state;
    EXPECT_EQ(referee_sends(type, fields), "stale_prompt") << type;
    EXPECT_EQ(screen->state, after) << type;
  }

  json pause() const { return {{"pause_id", seen("room")["pause_id"]}}; }
};

TEST_F(SecondTap, AddsNoMoreTimeFixesNothingAndUndoesNothing) {
  expect_once("add_time", {{"seconds", 10}, {"total_ms", seen("phase")["total_ms"]}});
  expect_once("correct", {{"it", 0}, {"step", seen("step")["index"]}});
  expect_once("undo", {{"step", seen("step")["index"]}});
  EXPECT_EQ(referee_sends("end_game", {{"step", 0}}), "stale_prompt");
}

TEST_F(SecondTap, DoesNotEndALaterPause) {
  referee_sends("pause");
  const json first = pause();
  expect_once("resume", first);
  referee_sends("pause");
  EXPECT_EQ(referee_sends("resume", first), "stale_prompt");
  EXPECT_EQ(seen("room")["pause"], "referee");
}

TEST_F(SecondTap, AFrozenGameIsStillFrozenAfterAFloorCheckAndARestart) {
  referee_sends("pause");
  referee_sends("floor_check");
  world.crash();
  reconnect_all();
  expect_once("resume", pause());
  EXPECT_EQ(seen("room")["pause"], "referee");
}

TEST_F(SecondTap, OneDashboardsPauseEndsBeneathAnothersFloorCheck) {
  referee_sends("pause");
  const json held = pause();
  referee_sends("floor_check");
  expect_once("resume", held);
  EXPECT_EQ(seen("room")["pause"], "floor_check");
  referee_sends("resume", pause());
  EXPECT_EQ(seen("room")["pause"], nullptr);
}

}  // namespace
}  // namespace livingboard::test
