// Whatever carries them, the bytes that wait count against the server's one budget.

#include <list>

#include "tests/net/test_server.hpp"

namespace livingboard::test {
namespace {

constexpr int budget = 1024 * kibibyte;
constexpr std::string_view upload_head =
    "POST /api/game-file HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 2000000\r\n\r\n";

class WaitingBytes : public ServedTest {
 protected:
  WaitingBytes() {
    options.limits.waiting_bytes = budget;
    options.limits.message_burst = 100'000;
    // Only the server's budget may cut anyone off.
    options.web.limits.unsent_bytes = std::size_t{100} * budget;
    options.web.limits.request_time = std::chrono::hours{1};
    options.web.limits.silence_time = std::chrono::hours{1};
  }

  /// Repeats `add_load` until someone is cut off.
  void expect_bounded(const std::function<void()>& add_load) {
    int most = 0;
    for (int round = 0; round < 1'000 && metric("dropped_connections_total") == 0; ++round) {
      add_load();
      most = std::max(most, metric("waiting_bytes"));
    }
    EXPECT_GT(metric("dropped_connections_total"), 0);
    EXPECT_GT(most, budget / 2);
    EXPECT_LE(most, budget);
  }

  /// Each change sends everyone in the room a roster of a few kilobytes.
  void expect_bounded_as_roster_changes(const NewRoom& room) {
    const RawSocket referee{port(), room.code};
    referee.ask(referee_hello(room));
    int bots = 20;
    expect_bounded([&] {
      bots = 39 - bots;
      EXPECT_EQ(referee.ask(R"({"type":"set_bots","per_side":)" + std::to_string(bots) + "}"), ack);
    });
  }
};

TEST_F(WaitingBytes, OfAnswersThatNobodyReads) {
  // Its answer is a list of some 200 KB, more than the kernel takes.
  std::string file;
  for (int game = 0; game < 1'000; ++game) {
    file += "[Event \"" + std::string(190, 'e') + "\"] *\n";
  }
  {
    std::list<RawClient> deaf;
    expect_bounded([&] {
      deaf.emplace_back(port()).write(http_request("POST /api/game-file", file));
      EXPECT_EQ(deaf.back().read_head().status, 200);
    });
    EXPECT_THAT(post("/api/game-file", file).body, testing::EndsWith("}]}"));
  }
  EXPECT_TRUE(metric_reaches("waiting_bytes", 0));
}

TEST_F(WaitingBytes, OfSocketsThatAreNotRead) {
  const NewRoom room = create_room();
  {
    std::list<RawSocket> deaf;
    while (deaf.size() < 10) {
      deaf.emplace_back(port(), room.code).ask(spectator_hello);
    }
    expect_bounded_as_roster_changes(room);
  }
  EXPECT_TRUE(metric_reaches("waiting_bytes", 0));
}

TEST_F(WaitingBytes, OfPollingSessionsThatDoNotFetch) {
  const NewRoom room = create_room();
  const std::string path = "/api/rooms/" + room.code + "/poll";
  for (int count = 0; count < 10; ++count) {
    const std::string session = field_of(post(path, "").body, "session");
    post(path + "/send", spectator_hello, "X-Session: " + session + "\r\n");
  }
  expect_bounded_as_roster_changes(room);
}

TEST_F(WaitingBytes, OfUploadsThatStopHalfWay) {
  std::list<RawClient> stalled;
  expect_bounded([&] {
    stalled.emplace_back(port()).write(std::string{upload_head} + std::string(20'000, ' '));
  });
  EXPECT_EQ(post("/api/game-file", std::string(200'000, ' ')).status, 200);
}

TEST_F(WaitingBytes, OfMessagesThatStopHalfWay) {
  const NewRoom room = create_room();
  std::list<RawSocket> stalled;
  expect_bounded([&] {
    stalled.emplace_back(port(), room.code).ask(spectator_hello);
    stalled.back().send(std::string(16'000, ' '), Opcode::text, false);
  });
}

TEST_F(WaitingBytes, AreNotTakenByUploadsThatSendNothing) {
  std::list<RawClient> silent;
  while (silent.size() < 100) {
    silent.emplace_back(port()).write(upload_head);
    ASSERT_EQ(silent.back().read_head().status, 100);
  }
  EXPECT_EQ(metric("waiting_bytes"), 0);
  EXPECT_EQ(post("/api/game-file", "11-15 *").status, 200);
}

}  // namespace
}  // namespace livingboard::test
