#include "tests/net/test_server.hpp"

namespace livingboard::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

class LongPolling : public ServedTest {
 protected:
  /// Opens a session in a new room.
  void open() {
    room = create_room();
    path = "/api/rooms/" + room.code + "/poll";
    const HttpReply opened = post(path, "");
    EXPECT_EQ(opened.status, 201);
    session = "X-Session: " + field_of(opened.body, "session") + "\r\n";
  }

  int send(std::string_view command) { return post(path + "/send", command, session).status; }
  HttpReply receive() { return post(path + "/receive", "", session); }

  /// Receives until an answer holds `text`, or the session has ended.
  HttpReply receive_until(std::string_view text) {
    HttpReply reply = receive();
    while (reply.status == 200 && reply.body.find(text) == std::string::npos) {
      reply = receive();
    }
    return reply;
  }

  NewRoom room;
  std::string path;
  std::string session;
};

TEST_F(LongPolling, AWaitingRequestGetsAllThatACommandCauses) {
  open();
  const RawClient waiting{port()};
  waiting.write(http_request("POST " + path + "/receive", "", session));
  EXPECT_EQ(send(spectator_hello), 204);
  EXPECT_THAT(waiting.read_reply().body,
              AllOf(StartsWith(R"([{"type":"state")"), HasSubstr(R"(},{"type":"ack"})")));
}

TEST_F(LongPolling, AQuietSessionIsAnsweredEmptyAndLivesOn) {
  options.web.limits.silence_time = Duration{400};
  open();
  EXPECT_EQ(receive().body, "[]");
  EXPECT_EQ(send(spectator_hello), 204);
}

TEST_F(LongPolling, ASecondReceiveReleasesTheFirst) {
  open();
  const RawClient first{port()};
  const RawClient second{port()};
  first.write(http_request("POST " + path + "/receive", "", session));
  get("/healthz");
  second.write(http_request("POST " + path + "/receive", "", session));
  EXPECT_EQ(first.read_reply().body, "[]");
  send(spectator_hello);
  EXPECT_THAT(second.read_reply().body, HasSubstr(ack));
}

TEST_F(LongPolling, ASessionWorksOnlyWithItsSecretAndInItsRoom) {
  open();
  const std::string elsewhere = "/api/rooms/" + create_room().code + "/poll/send";
  for (const HttpReply& reply : {post(path + "/send", ping), post(elsewhere, ping, session),
                                 post(path + "/receive", "", "X-Session: 0123\r\n")}) {
    EXPECT_EQ(reply.status, 410);
    EXPECT_THAT(reply.body, is_error("session_gone"));
  }
}

TEST_F(LongPolling, TheGoodbyeIsDeliveredBeforeTheSessionEnds) {
  open();
  send(referee_hello(room));
  send(R"({"type":"delete_room"})");
  EXPECT_THAT(receive_until("bye").body, EndsWith(R"({"type":"bye","reason":"room_deleted"}])"));
  EXPECT_EQ(receive().status, 410);
}

TEST_F(LongPolling, ASessionThatStopsAskingEnds) {
  options.web.limits.request_time = Duration{500};
  open();
  send(spectator_hello);
  EXPECT_TRUE(metric_reaches("connections", 0));
  EXPECT_EQ(receive().status, 410);
}

TEST_F(LongPolling, TooMuchUnsentDataEndsTheSession) {
  options.web.limits.unsent_bytes = 2'000;
  open();
  send(referee_hello(room));
  send(R"({"type":"set_bots","per_side":20})");
  EXPECT_TRUE(metric_reaches("dropped_connections_total", 1));
  EXPECT_EQ(receive().status, 410);
}

TEST_F(LongPolling, TheMessageLimitHoldsHereToo) {
  options.web.limits.message_bytes = 100;
  open();
  EXPECT_EQ(send(std::string(101, ' ')), 204);
  EXPECT_THAT(receive().body, HasSubstr("too_large"));
}

TEST_F(LongPolling, SessionsThatHoldAKeyOrASeatNeverMakeWay) {
  options.web.limits.poll_sessions = 2;
  open();
  send(referee_hello(room));
  open();
  send(R"({"type":"hello","version":1,"role":"player"})");
  send(R"({"type":"join","name":"Kim"})");

  const HttpReply refused = post(path, "");
  EXPECT_EQ(refused.status, 503);
  EXPECT_THAT(refused.body, is_error("server_full"));
}

TEST_F(LongPolling, AFloodOfSessionsForNoRoomPushesOutOnlyItsOwn) {
  options.web.limits.poll_sessions = 8;
  const auto flood = [&](int count) {
    for (; count > 0; --count) {
      ASSERT_EQ(post("/api/rooms/BCDFG/poll", "").status, 201);
    }
  };
  open();
  send(spectator_hello);
  flood(50);
  EXPECT_EQ(send(ping), 204);

  open();
  flood(3);
  EXPECT_EQ(send(referee_hello(room)), 204);
  flood(50);
  EXPECT_THAT(receive_until(ack).body, HasSubstr(ack));
  EXPECT_TRUE(metric_reaches("connections", 8));
}

TEST_F(LongPolling, OnlookersMakeWayForSomeoneWithAKey) {
  options.web.limits.poll_sessions = 8;
  const auto look_on = [&](int count) {
    for (; count > 0; --count) {
      const std::string other = "X-Session: " + field_of(post(path, "").body, "session") + "\r\n";
      ASSERT_EQ(post(path + "/send", spectator_hello, other).status, 204);
    }
  };
  open();
  look_on(20);
  EXPECT_EQ(send(referee_hello(room)), 204);
  EXPECT_THAT(receive_until(ack).body, HasSubstr(ack));
  EXPECT_TRUE(metric_reaches("connections", 8));
}

TEST_F(LongPolling, ASessionForNoRoomEndsHoweverOftenItAsks) {
  options.limits.hello_time = Duration{100};
  path = "/api/rooms/BCDFG/poll";
  session = "X-Session: " + field_of(post(path, "").body, "session") + "\r\n";
  send(spectator_hello);
  EXPECT_EQ(receive_until("never said").status, 410);
  EXPECT_TRUE(metric_reaches("connections", 0));
}

TEST_F(LongPolling, AShutdownIsToldToTheWaitingRequest) {
  open();
  const RawClient waiting{port()};
  waiting.write(http_request("POST " + path + "/receive", "", session));
  get("/healthz");
  stop();
  EXPECT_EQ(waiting.read_reply().body, R"([{"type":"bye","reason":"shutdown"}])");
}

}  // namespace
}  // namespace livingboard::test
