#include "net/socket/text_frame.hpp"
#include "tests/net/test_server.hpp"

namespace livingboard::test {
namespace {

using testing::HasSubstr;

class Socket : public ServedTest {
 protected:
  /// In a new room, with its hello answered.
  std::unique_ptr<RawSocket> spectator() {
    auto socket = std::make_unique<RawSocket>(port(), create_room().code);
    EXPECT_EQ(socket->ask(spectator_hello), ack);
    return socket;
  }
};

std::string ping_of_size(std::size_t bytes) {
  std::string padded{ping};
  padded.resize(bytes, ' ');
  return padded;
}

TEST_F(Socket, OpensForOurPagesWithoutCompression) {
  const RawSocket socket{port(), create_room().code,
                         "Origin: http://field.test:8080\r\n"
                         "Sec-WebSocket-Extensions: permessage-deflate\r\n"};
  EXPECT_EQ(socket.handshake.status, 101);
  EXPECT_EQ(socket.handshake.header("sec-websocket-extensions"), "");

  socket.send(spectator_hello);
  EXPECT_THAT(socket.next_frame().payload, HasSubstr(R"("snapshot":true)"));
}

TEST_F(Socket, StaysShutForAnotherSitesPage) {
  const RawSocket socket{port(), create_room().code, "Origin: http://elsewhere.test\r\n"};
  EXPECT_EQ(socket.handshake.status, 403);
  EXPECT_THAT(socket.handshake.body, is_error("bad_origin"));
}

TEST_F(Socket, AMessageMayReachTheLimitAndNoMore) {
  const auto socket = spectator();
  const std::size_t limit = options.web.limits.message_bytes;
  EXPECT_EQ(socket->ask(ping_of_size(limit)), ack);
  EXPECT_THAT(socket->ask(ping_of_size(limit + 1)), is_error("too_large"));
  EXPECT_EQ(socket->ask(ping), ack);
}

TEST_F(Socket, ALongMessageIsRefusedOnceAndBeforeItEnds) {
  const auto socket = spectator();
  socket->send(std::string(100'000, 'x'), Opcode::text, false);
  EXPECT_THAT(socket->reply(), is_error("too_large"));
  socket->send(std::string(100'000, 'x'), Opcode::more);
  EXPECT_EQ(socket->ask(ping), ack);
}

TEST_F(Socket, FragmentsMakeOneMessage) {
  const auto socket = spectator();
  socket->send(ping.substr(0, 5), Opcode::text, false);
  socket->send("", Opcode::ping);
  socket->send(ping.substr(5), Opcode::more, false);
  socket->send("", Opcode::more);
  EXPECT_EQ(socket->reply(), ack);
}

TEST_F(Socket, BinaryAndEmptyMessagesAreRefusedWithoutClosing) {
  const auto socket = spectator();
  socket->send(ping, Opcode::binary);
  EXPECT_THAT(socket->reply(), is_error("bad_message"));
  EXPECT_THAT(socket->ask(""), is_error("bad_message"));
  EXPECT_EQ(socket->ask(ping), ack);
}

TEST_F(Socket, TextThatIsNotUtf8ClosesItWithCode1007) {
  const auto socket = spectator();
  socket->send("\xff\xfe");
  EXPECT_EQ(socket->next(Opcode::close).payload, "\x03\xef");
}

TEST_F(Socket, AnUnfinishedMessageRunsOutOfTime) {
  options.web.limits.request_time = Duration{500};
  const auto socket = spectator();
  socket->send("{", Opcode::text, false);
  EXPECT_EQ(socket->next(Opcode::ping).opcode, Opcode::none);
  EXPECT_EQ(metric("dropped_connections_total"), 1);
  EXPECT_TRUE(metric_reaches("connections", 0));
}

TEST_F(Socket, AClientThatNeitherSaysHelloNorClosesIsCutOff) {
  options.limits.hello_time = Duration{50};
  options.web.limits.request_time = Duration{500};
  const RawSocket socket{port(), "BCDFG"};
  EXPECT_EQ(socket.next(Opcode::close).opcode, Opcode::close);
  EXPECT_EQ(socket.next_frame().opcode, Opcode::none);
  EXPECT_TRUE(metric_reaches("connections", 0));
}

TEST_F(Socket, ASilentLinkLivesForAsLongAsItAnswersPings) {
  options.web.limits.silence_time = Duration{800};
  const auto socket = spectator();
  for (int answered = 0; answered < 3; ++answered) {
    ASSERT_EQ(socket->next(Opcode::ping).opcode, Opcode::ping);
    socket->send("", Opcode::pong);
  }
  socket->read_to_end();
  EXPECT_TRUE(metric_reaches("connections", 0));
  EXPECT_EQ(metric("dropped_connections_total"), 1);
}

TEST_F(Socket, AClientsCloseIsAnswered) {
  auto socket = spectator();
  socket->send("\x03\xe8", Opcode::close);
  EXPECT_EQ(socket->next(Opcode::close).payload, "\x03\xe8");
  socket.reset();
  EXPECT_TRUE(metric_reaches("connections", 0));
  EXPECT_EQ(metric("dropped_connections_total"), 0);
}

TEST_F(Socket, TheGoodbyeComesBeforeTheClose) {
  const NewRoom room = create_room();
  const RawSocket watcher{port(), room.code};
  const RawSocket referee{port(), room.code};
  watcher.ask(spectator_hello);
  referee.ask(referee_hello(room));
  referee.send(R"({"type":"delete_room"})");

  EXPECT_EQ(watcher.reply(), R"({"type":"bye","reason":"room_deleted"})");
  const Frame last = watcher.next_frame();
  EXPECT_EQ(last.opcode, Opcode::close);
  EXPECT_EQ(last.payload, "\x03\xe8");
}

TEST_F(Socket, AShutdownClosesItWithCode1001) {
  const auto socket = spectator();
  stop();
  EXPECT_EQ(socket->next(Opcode::close).payload, "\x03\xe9");
}

TEST(TextFrame, GivesTheLengthInItsShortestForm) {
  using namespace std::string_literals;
  std::string frame;
  for (const auto& [size, header] : {std::pair{125, "\x81\x7d"s},
                                     {126, "\x81\x7e\0\x7e"s},
                                     {65'535, "\x81\x7e\xff\xff"s},
                                     {65'536, "\x81\x7f\0\0\0\0\0\1\0\0"s}}) {
    const Message message{std::make_shared<std::string>(size - 1, 'a'), "z"};
    frame.clear();
    add_text_frame(message, frame);
    EXPECT_TRUE(frame == header + message.text()) << size;
  }
}

TEST_F(Socket, AReaderThatFellBehindGetsEverythingInOrder) {
  constexpr int count = 20'000;
  options.limits.message_burst = 2 * count;
  options.web.limits.unsent_bytes = 4 * kibibyte * kibibyte;
  const RawSocket late{port(), create_room().code};
  const std::string padding(100, 'p');
  for (int id = 0; id < count; ++id) {
    late.send(std::to_string(id) + padding, Opcode::ping);
    late.send(R"({"type":"ping","id":)" + std::to_string(id) + "}");
    if (id == 0) {
      late.send(spectator_hello);
    }
  }
  late.next(Opcode::pong);
  for (int id = 1; id < count; ++id) {
    ASSERT_EQ(late.next(Opcode::pong).payload, std::to_string(id) + padding);
    ASSERT_EQ(late.reply(), R"({"type":"ack","id":)" + std::to_string(id) + "}");
  }
}

TEST_F(Socket, PingsFromSomeoneWhoNeverReadsCannotPileUp) {
  const RawSocket deaf{port(), create_room().code};
  deaf.send(spectator_hello);
  const std::string payload(125, 'p');
  int sent = 0;
  while (sent < 1'000'000 && deaf.send(payload, Opcode::ping)) {
    ++sent;
  }
  EXPECT_LT(sent, 1'000'000);
}

TEST_F(Socket, Scenario17ASpectatorWhoStopsReadingIsDroppedAndHoldsUpNobody) {
  options.limits.message_burst = 100'000;
  const NewRoom room = create_room();
  const RawSocket asleep{port(), room.code};
  const RawSocket referee{port(), room.code};
  asleep.ask(spectator_hello);
  referee.ask(referee_hello(room));

  // Each change sends everyone a roster of a few kilobytes.
  for (int change = 0; change < 1'000 && metric("dropped_connections_total") == 0; ++change) {
    const std::string bots = change % 2 == 0 ? "20" : "19";
    ASSERT_EQ(referee.ask(R"({"type":"set_bots","per_side":)" + bots + "}"), ack);
  }
  EXPECT_EQ(metric("dropped_connections_total"), 1);
  EXPECT_TRUE(metric_reaches("connections", 1));
  EXPECT_LT(asleep.read_to_end().size(), options.web.limits.unsent_bytes);
  EXPECT_EQ(RawSocket(port(), room.code).ask(spectator_hello), ack);
}

}  // namespace
}  // namespace livingboard::test
