#include "tests/net/test_server.hpp"

#include <array>
#include <stdexcept>

#include "common/json_reader.hpp"

namespace livingboard::test {
namespace {

constexpr std::array page_files{
    PageFile{"home.html", "home"},       PageFile{"phone.html", "phone"},
    PageFile{"phone.html.gz", "small"},  PageFile{"watch.html", "watch"},
    PageFile{"referee.html", "referee"}, PageFile{"replay.html", "replay"},
    PageFile{"print.html", "print"},     PageFile{"assets/phone-1a.js", "script"},
};

}  // namespace

std::string referee_hello(const NewRoom& room) {
  return R"({"type":"hello","version":1,"role":"referee","key":")" + room.referee_key + "\"}";
}

testing::Matcher<const std::string&> is_error(const std::string& code) {
  return testing::StartsWith(R"({"type":"error","code":")" + code + '"');
}

std::string field_of(const std::string& json, std::string_view name) {
  const auto text = read_json(json, [&](JsonValue root) { return root[name].as<std::string>(); });
  if (!text) {
    throw std::runtime_error{"No " + std::string{name} + " in " + json};
  }
  return *text;
}

bool eventually(const std::function<bool()>& condition) {
  const Instant deadline = steady_now() + std::chrono::seconds{20};
  while (!condition()) {
    if (steady_now() > deadline) {
      return false;
    }
    std::this_thread::sleep_for(Duration{5});
  }
  return true;
}

ServedTest::ServedTest() {
  options.web.address = boost::asio::ip::address_v4::loopback();
  options.web.port = 0;
  options.data = data_.path();
}

std::uint16_t ServedTest::port() {
  if (!server_) {
    auto opened = Server::open(options, Pages{page_files});
    if (!opened) {
      throw std::runtime_error{opened.error()};
    }
    server_ = std::move(*opened);
    port_ = server_->web().port();
    thread_ = std::thread{[this] { EXPECT_TRUE(server_->run()); }};
  }
  return port_;
}

void ServedTest::stop() {
  if (server_) {
    server_->loop().post([this] { server_->shut_down(); });
    thread_.join();
    server_.reset();
  }
}

HttpReply ServedTest::get(const std::string& path, std::string_view headers) {
  const RawClient client{port()};
  client.write(http_request("GET " + path, "", headers));
  return client.read_reply();
}

HttpReply ServedTest::post(const std::string& path, std::string_view body,
                           std::string_view headers) {
  const RawClient client{port()};
  client.write(http_request("POST " + path, body, headers));
  return client.read_reply();
}

NewRoom ServedTest::create_room() {
  const std::string body = post("/api/rooms", R"({"game":"tag"})").body;
  return {field_of(body, "code"), field_of(body, "referee_key")};
}

int ServedTest::metric(const std::string& name) {
  const std::string text = get("/metrics").body;
  const std::string start = "\nlivingboard_" + name + ' ';
  return std::stoi(text.substr(text.find(start) + start.size()));
}

bool ServedTest::metric_reaches(const std::string& name, int value) {
  return eventually([&] { return metric(name) == value; });
}

}  // namespace livingboard::test
