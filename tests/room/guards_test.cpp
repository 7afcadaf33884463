#include <gtest/gtest.h>

#include "tests/room/table.hpp"

namespace livingboard::test {
namespace {

class Guards : public testing::Test, public Table {};

TEST_F(Guards, NoRoleCanDoAnothersActions) {
  start(4);
  for (const char* type :
       {"configure",  "place",     "shuffle",     "balance",    "rename", "remove",
        "set_bots",   "start",     "end_game",    "to_lobby",   "pause",  "floor_check",
        "resume",     "skip",      "add_time",    "give_floor", "undo",   "correct",
        "substitute", "hand_over", "reset_score", "delete_room"}) {
    json command = json::parse(R"({"seat": 1, "seats": [1], "side": "red", "name": "X",
      "per_side": 2, "seconds": 5, "to": "phone"})");
    command["type"] = type;
    EXPECT_EQ(outcome(world.send(*phones[0], command)), "forbidden") << type;
    EXPECT_EQ(outcome(world.send(*screen, command)), "forbidden") << type;
  }
  EXPECT_EQ(outcome(world.send(*screen, {{"type", "join"}, {"name", "X"}})), "forbidden");
  EXPECT_EQ(
      outcome(world.send(*phones[0], {{"type", "hello"}, {"version", 1}, {"role", "referee"}})),
      "not_now");
}

TEST_F(Guards, NobodyCanActForAnothersSeat) {
  start(4);
  for (const char* type :
       {"leave", "choose_side", "ready", "hand", "answer", "give_back", "count"}) {
    const json command{{"type", type}, {"seat", 1},   {"prompt", seen("phase")["prompt"]},
                       {"up", true},   {"choice", 0}, {"side", "white"}};
    EXPECT_EQ(outcome(world.send(*phones[1], command)), "not_your_seat") << type;
    EXPECT_EQ(outcome(world.send(*referee, command)), "not_your_seat") << type;
    EXPECT_EQ(outcome(world.send(*screen, command)), "forbidden") << type;
  }
}

TEST_F(Guards, NoTokenOrKeyWorksInAnotherRoomOrForAnotherRole) {
  start(4);
  const std::string other = world.create_room()->code;
  world.send(world.hello(other), {{"type", "join"}, {"name", "Kim"}});
  EXPECT_TRUE(world.hello(other, {{"tokens", phones[0]->tokens}}).own().is_null());
  EXPECT_TRUE(world.hello(room.code, {{"tokens", {room.referee_key, ""}}}).own().is_null());
  for (const auto& [code, key] :
       {std::pair{other, room.referee_key}, {room.code, phones[0]->tokens[0]}, {room.code, ""}}) {
    EXPECT_EQ(outcome(world.hello(code, {{"role", "referee"}, {"key", key}}).reply()), "wrong_key");
  }
  EXPECT_EQ(outcome(world.send(*phones[0], {{"type", "claim"}, {"ticket", ""}})), "wrong_ticket");
}

TEST_F(Guards, ABadMessageGetsAnErrorWithACodeAndChangesNothing) {
  start(4);
  const json before = *world.view(room.code);
  const int commits = world.disk.commits;
  const std::vector<std::pair<std::string, std::string>> messages{
      {"", "bad_message"},
      {"[1]", "bad_message"},
      {"{\"type\":\"rename\",\"seat\":1,\"name\":\"\xC3\"}", "bad_message"},
      {R"({"type":"rename","seat":1,"name":"\ud800"})", "bad_message"},
      {R"({"type":"dance"})", "bad_message"},
      {R"({"type":"undo","steps":0})", "bad_message"},
      {R"({"type":"undo","steps":"1"})", "bad_message"},
      {R"({"type":"remove","seats":[1,-1]})", "bad_message"},
      {R"({"type":"remove","seats":[4294967297]})", "bad_message"},
      {R"({"type":"correct","pieces":[{"piece":200,"square":9}]})", "bad_message"},
      {R"({"type":"correct","it":200})", "impossible_position"},
      {R"({"type":"substitute","seat":1,"with":2})", "not_now"},
      {R"({"type":"rename","seat":9,"name":"X"})", "unknown_seat"},
      {R"({"type":"pause","x":)" + std::string(16, '[') + std::string(16, ']') + "}", "too_large"}};
  for (const auto& [text, code] : messages) {
    world.hub().receive(referee->id, text);
    EXPECT_EQ(outcome(json::parse(referee->log.back())), code) << text;
  }
  EXPECT_EQ(*world.view(room.code), before);
  EXPECT_EQ(world.disk.commits, commits);
  EXPECT_EQ(referee_sends("pause", {{"from_a_later_version", true}}), "ack");
}

TEST_F(Guards, AConnectionMustSayHelloFirstAndWithinTenSeconds) {
  TestClient& client = world.attach(room.code);
  EXPECT_EQ(outcome(world.send(client, {{"type", "ping"}})), "hello_first");
  EXPECT_EQ(outcome(world.send(client, {{"type", "hello"}, {"version", 2}})), "bad_version");
  world.pass(9'999ms);
  EXPECT_FALSE(client.is_closed);
  world.pass(1ms);
  EXPECT_TRUE(client.is_closed);
  EXPECT_FALSE(screen->is_closed);
}

TEST_F(Guards, AConnectionMaySendTwentyASecondInBurstsOfSixty) {
  const auto accepted = [&](int pings) {
    int count = 0;
    for (int sent = 0; sent < pings; ++sent) {
      count += referee_sends("ping") == "ack" ? 1 : 0;
    }
    return count;
  };
  world.pass(1min);
  EXPECT_EQ(accepted(100), 60);
  EXPECT_EQ(outcome(referee->reply()), "rate_limited");
  world.pass(1s);
  EXPECT_EQ(accepted(100), 20);
  EXPECT_FALSE(referee->is_closed);
  accepted(200);
  EXPECT_TRUE(referee->is_closed);
}

TEST_F(Guards, MessagesThatTheTransportRefusesCountTowardTheRate) {
  for (int count = 0; count < 60; ++count) {
    world.hub().refuse(referee->id, {ErrorCode::too_large});
  }
  EXPECT_EQ(referee_sends("ping"), "rate_limited");
}

TEST_F(Guards, APhoneHoldsFourSeatsAtMost) {
  TestClient& phone = world.hello(room.code);
  for (const char* name : {"A", "B", "C", "D", "E"}) {
    world.send(phone, {{"type", "join"}, {"name", name}});
  }
  EXPECT_EQ(outcome(phone.reply()), "device_full");
  EXPECT_EQ(phone.state["you"].size(), 4U);
}

TEST(Limits, SpectatorsAndRoomsInMemoryAreCapped) {
  Table table{1, {.spectators = 1, .rooms = 2}};
  const TestClient& second = table.world.hello(table.room.code, {{"role", "spectator"}});
  EXPECT_EQ(outcome(second.reply()), "spectators_full");
  EXPECT_EQ(outcome(table.join({{"name", "Kim"}}).reply()), "ack");
  TestClient& visitor = table.world.hello(table.world.create_room()->code);
  EXPECT_EQ(table.world.create_room().error().code, ErrorCode::server_full);
  table.world.detach(visitor);
  EXPECT_TRUE(table.world.create_room());
}

TEST(Limits, AnAddressMayCreateThirtyRoomsAMinuteAndLoopbackAnyNumber) {
  World world;
  const json body{{"game", "tag"}};
  for (int count = 0; count < 30; ++count) {
    EXPECT_TRUE(world.create_room(body, {"192.0.2.1"}));
    EXPECT_TRUE(world.create_room());
  }
  EXPECT_EQ(world.create_room(body, {"192.0.2.1"}).error().code, ErrorCode::too_many_rooms);
  EXPECT_TRUE(world.create_room(body, {"192.0.2.2"}));
  EXPECT_TRUE(world.create_room());
  EXPECT_EQ(world.create_room({{"game", "chess"}}).error().code, ErrorCode::unknown_game);
}

TEST(Limits, AHostKeyRestrictsWhoMayCreateRoomsAndCannotBeGuessedAtLength) {
  World world{1, {}, "open sesame"};
  EXPECT_TRUE(world.create_room({{"game", "tag"}, {"host_key", "open sesame"}}));
  for (int guess = 0; guess < 30; ++guess) {
    EXPECT_EQ(world.create_room().error().code, ErrorCode::wrong_host_key);
  }
  EXPECT_EQ(world.create_room().error().code, ErrorCode::too_many_attempts);
}

}  // namespace
}  // namespace livingboard::test
