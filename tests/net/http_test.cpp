#include <utility>

#include "tests/net/test_server.hpp"

namespace livingboard::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr std::string_view new_tag_room = R"({"game":"tag"})";

using PageRoutes = ServedTest;
using Api = ServedTest;
using HttpLimits = ServedTest;

TEST_F(PageRoutes, EachGivesItsPageWhetherOrNotTheRoomExists) {
  for (const auto& [path, page] : {std::pair{"/", "home"},
                                   {"/print?room=BCDFG", "print"},
                                   {"/replay", "replay"},
                                   {"/BCDFG", "phone"},
                                   {"/bc-dfg/", "phone"},
                                   {"/%20bc%2Ddf%20g/watch", "watch"},
                                   {"/BCDFG/referee", "referee"},
                                   {"/BCDFG/replay/12", "replay"}}) {
    const HttpReply reply = get(path);
    EXPECT_EQ(reply.status, 200) << path;
    EXPECT_EQ(reply.body, page) << path;
  }
  EXPECT_EQ(get("/" + create_room().code).headers, get("/BCDFG").headers);
}

TEST_F(PageRoutes, ALinkThatAChatOrAKeyboardChangedLeadsToItsPage) {
  for (const auto& [path, tidy] : {std::pair{"/BCDFG.", "/BCDFG"},
                                   {"/bcdfg).", "/BCDFG"},
                                   {"/BCDFG/],", "/BCDFG"},
                                   {"/BCDFG%E3%80%82", "/BCDFG"},
                                   {"/bcdfg/Watch%22", "/BCDFG/watch"},
                                   {"/BCDFG/REPLAY/2!", "/BCDFG/replay/2"},
                                   {"/PRINT?room=BCDFG", "/print?room=BCDFG"},
                                   {"/%EF%BC%A2%EF%BD%83DFG/referee", "/BCDFG/referee"},
                                   {"/)", "/"}}) {
    const HttpReply reply = get(path);
    EXPECT_EQ(reply.status, 302) << path;
    EXPECT_EQ(reply.header("location"), tidy) << path;
  }
}

TEST_F(PageRoutes, AMistypedPathGetsTheHomePageAs404) {
  for (const auto* path :
       {"/HELLO", "/BCDF", "/BCDFG/x", "/BCDFG/replay/0", "/%", "/BCDF%4", "/BCDFG%00",
        "/phone.html", "/assets/../phone.html", "/HELLO.", "/HEALTHZ", "//elsewhere.test/."}) {
    const HttpReply reply = get(path);
    EXPECT_EQ(reply.status, 404) << path;
    EXPECT_EQ(reply.body, "home") << path;
  }
}

TEST_F(PageRoutes, CarryAStrictPolicyAndTheSecurityHeaders) {
  const HttpReply page = get("/");
  EXPECT_EQ(page.header("content-type"), "text/html; charset=utf-8");
  EXPECT_THAT(page.header("content-security-policy"),
              AllOf(StartsWith("default-src 'none'; script-src 'self'; style-src 'self';"),
                    HasSubstr("connect-src 'self' ws://field.test:8080 wss://field.test:8080"),
                    HasSubstr("frame-ancestors 'none'"), Not(HasSubstr("unsafe"))));
  for (const HttpReply& reply : {page, get("/api/nothing")}) {
    EXPECT_THAT(reply.header("content-security-policy"), StartsWith("default-src 'none'"));
    EXPECT_EQ(reply.header("x-content-type-options"), "nosniff");
    EXPECT_EQ(reply.header("referrer-policy"), "same-origin");
  }
}

TEST_F(PageRoutes, AreCompressedOnlyForThoseWhoAccept) {
  const HttpReply compressed = get("/BCDFG", "Accept-Encoding: br, GZIP;q=0.5\r\n");
  EXPECT_EQ(compressed.body, "small");
  EXPECT_EQ(compressed.header("content-encoding"), "gzip");
  EXPECT_EQ(compressed.header("vary"), "Accept-Encoding");
  EXPECT_EQ(get("/BCDFG", "Accept-Encoding: gzip; q=0\r\n").body, "phone");
}

TEST_F(PageRoutes, HtmlIsRevalidatedAndAssetsAreKept) {
  const HttpReply page = get("/BCDFG");
  const std::string condition = "If-None-Match: " + page.header("etag") + "\r\n";
  EXPECT_EQ(page.header("cache-control"), "no-cache");
  EXPECT_EQ(get("/BCDFG", condition).status, 304);
  EXPECT_EQ(get("/print", condition).status, 200);

  const HttpReply script = get("/assets/phone-1a.js");
  EXPECT_EQ(script.header("content-type"), "text/javascript; charset=utf-8");
  EXPECT_THAT(script.header("cache-control"), HasSubstr("immutable"));
  EXPECT_EQ(get("/assets/phone-2b.js").header("cache-control"), "no-store");
}

TEST_F(PageRoutes, OneConnectionServesPipelinedRequestsInOrder) {
  const RawClient client{port()};
  client.write(http_request("HEAD /print") + http_request("GET /healthz"));
  EXPECT_EQ(client.read_head().header("content-length"), "5");
  EXPECT_EQ(client.read_reply().body, "ok\n");
}

TEST_F(Api, ARoomIsCreatedAndOutlastsTheServer) {
  const HttpReply created = post("/api/rooms", new_tag_room);
  ASSERT_EQ(created.status, 201);
  const std::string code = field_of(created.body, "code");
  stop();

  const HttpReply view = get("/api/rooms/-%20" + code);
  EXPECT_EQ(view.status, 200);
  EXPECT_EQ(view.header("cache-control"), "no-store");
  EXPECT_THAT(view.body, HasSubstr(code));
}

TEST_F(Api, TakesACodeInFullWidthLetters) {
  std::string wide;
  for (const char letter : create_room().code) {
    wide.append("\xef\xbc").push_back(static_cast<char>(letter + 0x60));
  }
  EXPECT_EQ(get("/api/rooms/" + wide).status, 200);
}

TEST_F(Api, AReplayIsServedOnceItsGameHasStarted) {
  const NewRoom room = create_room();
  const std::string path = "/api/rooms/" + room.code + "/games/1";
  EXPECT_EQ(get(path).status, 404);

  const RawSocket referee{port(), room.code};
  referee.ask(referee_hello(room));
  referee.ask(R"({"type":"set_bots","per_side":4})");
  ASSERT_EQ(referee.ask(R"({"type":"start"})"), ack);
  EXPECT_EQ(field_of(get(path).body, "format"), "livingboard-replay");
}

TEST_F(Api, EachRefusalHasAStatusAndACode) {
  const auto expect = [](const HttpReply& reply, int status, const std::string& code) {
    EXPECT_EQ(reply.status, status) << code;
    EXPECT_THAT(reply.body, is_error(code));
  };
  expect(get("/api/rooms/BCDFG"), 404, "unknown_room");
  expect(get("/api/rooms/%ff"), 404, "unknown_room");
  expect(get("/api/nothing"), 404, "not_found");
  expect(get("/api/rooms"), 405, "bad_message");
  expect(get("/api/rooms/BCDFG/socket"), 426, "bad_message");
  expect(post("/api/rooms", "{"), 400, "bad_message");
  expect(post("/api/rooms", R"({"game":"chess"})"), 400, "unknown_game");
  expect(post("/api/rooms", new_tag_room, "Origin: http://elsewhere.test\r\n"), 403, "bad_origin");
  EXPECT_EQ(metric("rooms"), 0);
}

TEST_F(Api, AHostKeyGuardsNewRooms) {
  options.host_key = "sesame";
  EXPECT_EQ(post("/api/rooms", new_tag_room).status, 403);
  EXPECT_EQ(post("/api/rooms", R"({"game":"tag","host_key":"sesame"})").status, 201);
  EXPECT_THAT(get("/api/server").body, HasSubstr(R"("needs_host_key":true)"));
}

TEST_F(Api, ServerInfoOffersThePublicUrlAndNeverLoopback) {
  EXPECT_THAT(get("/api/server").body, HasSubstr(R"("addresses":[])"));
  stop();
  options.web.public_url = "https://board.example";
  EXPECT_THAT(get("/api/server").body, HasSubstr(R"("addresses":["https://board.example"])"));
  EXPECT_EQ(post("/api/rooms", new_tag_room, "Origin: https://board.example\r\n").status, 201);
}

TEST_F(Api, MetricsCountWithoutNamingAnyone) {
  const NewRoom room = create_room();
  const RawSocket phone{port(), room.code};
  phone.ask(R"({"type":"hello","version":1,"role":"player"})");
  phone.ask(R"({"type":"join","name":"Kimberley"})");

  EXPECT_EQ(metric("rooms"), 1);
  EXPECT_EQ(metric("connections"), 1);
  EXPECT_THAT(get("/metrics").body, AllOf(Not(HasSubstr(room.code)), Not(HasSubstr("Kimberley"))));
}

TEST_F(Api, AForwardedAddressReachesTheThrottlesOnlyThroughATrustedProxy) {
  options.limits.wrong_guesses_per_minute = 1;
  const auto guess_as = [&](const std::string& address) {
    const std::string lines = "X-Forwarded-For: 192.0.2.99\r\nX-Forwarded-For: " + address + "\r\n";
    return get("/api/rooms/BCDFG", lines).status;
  };
  EXPECT_EQ(guess_as("192.0.2.1"), 404);
  EXPECT_EQ(guess_as("192.0.2.2"), 429);

  stop();
  if (const auto loopback = IpRange::parse("127.0.0.1")) {
    options.web.trusted_proxies = {*loopback};
  }
  EXPECT_EQ(guess_as("192.0.2.1"), 404);
  EXPECT_EQ(guess_as("192.0.2.2"), 404);
  EXPECT_EQ(guess_as("192.0.2.1"), 429);
}

TEST_F(HttpLimits, ABodyMayReachTheLimitAndNoMore) {
  std::string body{new_tag_room};
  body.resize(options.web.limits.body_bytes, ' ');
  EXPECT_EQ(post("/api/rooms", body).status, 201);

  const HttpReply refused = post("/api/rooms", body + ' ');
  EXPECT_EQ(refused.status, 413);
  EXPECT_THAT(refused.body, is_error("too_large"));
}

TEST_F(HttpLimits, AGameFileHasALimitOfItsOwn) {
  std::string file = "1. 11-15 23-18 *";
  file.resize(options.web.limits.replay_bytes, ' ');
  EXPECT_THAT(post("/api/game-file", file).body, HasSubstr(R"("games":1,"legal":1)"));
  EXPECT_EQ(field_of(post("/api/game-file/1", file).body, "game"), "classic");
  EXPECT_EQ(post("/api/game-file/2", file).status, 404);
  EXPECT_EQ(post("/api/game-file", file + ' ').status, 413);
}

TEST_F(HttpLimits, AClientThatExpectsLeaveToSendItsBodyGetsIt) {
  const RawClient client{port()};
  const std::string request =
      http_request("POST /api/rooms", new_tag_room, "Expect: 100-Continue\r\n");
  for (int asked = 0; asked < 2; ++asked) {
    client.write(request.substr(0, request.size() - new_tag_room.size()));
    EXPECT_EQ(client.read_head().status, 100);
    client.write(new_tag_room);
    EXPECT_EQ(client.read_reply().status, 201);
  }
  client.write("POST /api/rooms HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 99999\r\n\r\n");
  EXPECT_EQ(client.read_head().status, 413);
}

TEST_F(HttpLimits, AHugeBodyIsRefusedBeforeItIsSent) {
  const RawClient client{port()};
  client.write("POST /api/rooms HTTP/1.1\r\nContent-Length: 9000000000\r\n\r\n");
  EXPECT_THAT(client.read_to_end(), StartsWith("HTTP/1.1 413"));
}

TEST_F(HttpLimits, TooManyCookiesAreExplainedToAPersonAndRefusedToAProgram) {
  const std::string cookies = "Cookie: a=" + std::string(20'000, 'x') + "\r\n";
  const HttpReply page = get("/BCDFG", cookies);
  EXPECT_EQ(page.status, 431);
  EXPECT_THAT(page.header("content-type"), StartsWith("text/html"));
  EXPECT_THAT(page.body, AllOf(HasSubstr("Too many cookies"), HasSubstr("Demasiadas cookies")));

  const HttpReply refused = get("/api/server", cookies);
  EXPECT_EQ(refused.status, 431);
  EXPECT_THAT(refused.body, is_error("too_large"));
}

TEST_F(HttpLimits, WhatIsNotPlainHttpIsRefusedAndClosed) {
  for (const auto* request : {"\x16\x03\x01 hello\r\n\r\n",
                              "POST /api/rooms HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n",
                              "POST /api/rooms HTTP/1.1\r\nTransfer-Encoding: gzip\r\n\r\n"}) {
    const RawClient client{port()};
    client.write(request);
    EXPECT_THAT(client.read_to_end(), StartsWith("HTTP/1.1 400")) << request;
  }
}

TEST_F(HttpLimits, AnUnfinishedRequestRunsOutOfTime) {
  options.web.limits.request_time = Duration{300};
  const RawClient silent{port()};
  const RawClient slow{port()};
  slow.write("POST /api/rooms HTTP/1.1\r\nContent-Length: 10\r\n\r\n{");

  EXPECT_THAT(slow.read_to_end(), StartsWith("HTTP/1.1 408"));
  EXPECT_EQ(silent.read_to_end(), "");
}

TEST_F(HttpLimits, AKeptConnectionHasLimitsToo) {
  options.web.limits.request_time = Duration{300};
  options.web.limits.silence_time = Duration{1000};
  const RawClient resting{port()};
  const RawClient slow{port()};
  resting.write(http_request("GET /healthz"));
  slow.write(http_request("GET /healthz") + "GET /hea");

  EXPECT_THAT(slow.read_to_end(), HasSubstr("ok\nHTTP/1.1 408"));
  EXPECT_THAT(resting.read_to_end(), testing::EndsWith("ok\n"));
}

}  // namespace
}  // namespace livingboard::test
