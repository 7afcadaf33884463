#include "cli/demo.hpp"

#include <gtest/gtest.h>

#include "cli/server.hpp"
#include "common/json_reader.hpp"
#include "tests/store/scratch_folder.hpp"

namespace livingboard::test {
namespace {

TEST(Demo, PlaysARematchWithoutAnyonesHelp) {
  const ScratchFolder data;
  const auto opened = Server::open(
      {.web = {.address = boost::asio::ip::address_v4::loopback(), .port = 0}, .data = data.path()},
      Pages{});
  ASSERT_TRUE(opened);
  Server& server = **opened;
  Demo demo{server.loop(), server.hub(), {Pace::instant, Duration{1}}};

  std::string code;
  int games = 0;
  std::function<void(const Result<std::string>&)> read;
  Alarm look{server.loop(), [&] { server.hub().read_view(code, {}, read); }};
  read = [&](const Result<std::string>& view) {
    games = *read_json(*view, [](JsonValue root) { return root["room"]["games"].as<int>(); });
    if (games < 2) {
      look.set_after(Duration{10});
    } else {
      server.loop().post([&] { server.shut_down(); });
    }
  };
  Alarm give_up{server.loop(), [&] { server.shut_down(); }};
  give_up.set_after(std::chrono::minutes{2});
  demo.open("", [&](const Result<std::string>& created) {
    code = *created;
    look.set_after({});
  });

  EXPECT_TRUE(server.run());
  EXPECT_GE(games, 2);
}

}  // namespace
}  // namespace livingboard::test
