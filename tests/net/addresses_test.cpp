#include <gmock/gmock.h>

#include "net/address/caller.hpp"
#include "net/address/interfaces.hpp"
#include "net/address/origin.hpp"

namespace livingboard {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::IsEmpty;

IpAddress ip(std::string_view text) {
  return parse_ip(text).value();
}

Caller caller(std::string_view peer, std::string_view forwarded_for,
              std::initializer_list<std::string_view> proxies = {}) {
  std::vector<IpRange> trusted;
  for (const auto proxy : proxies) {
    if (const auto range = IpRange::parse(proxy)) {
      trusted.push_back(*range);
    }
  }
  return identify_caller(ip(peer), forwarded_for, trusted);
}

TEST(Caller, CannotNameItself) {
  EXPECT_EQ(caller("192.0.2.1", "198.51.100.7").address, "192.0.2.1");
  EXPECT_EQ(caller("192.0.2.1", "198.51.100.7", {"10.0.0.0/8"}).address, "192.0.2.1");
}

TEST(Caller, IsTheLastHopThatATrustedProxyWrote) {
  EXPECT_EQ(caller("10.1.2.3", "203.0.113.9, 198.51.100.7, 10.9.9.9", {"10.0.0.0/8"}).address,
            "198.51.100.7");
  EXPECT_EQ(caller("10.1.2.3", "198.51.100.7, <b>", {"10.0.0.0/8"}).address, "10.1.2.3");
}

TEST(Caller, IsLocalOnlyOnLoopbackThatIsNoProxy) {
  EXPECT_TRUE(caller("127.0.0.1", "").is_local);
  EXPECT_TRUE(caller("::1", "").is_local);
  EXPECT_FALSE(caller("192.0.2.1", "127.0.0.1").is_local);
  EXPECT_FALSE(caller("127.0.0.1", "127.0.0.1", {"127.0.0.1"}).is_local);
}

TEST(Caller, HasOneAddressHoweverItIsWritten) {
  EXPECT_EQ(caller("::ffff:192.0.2.1", "").address, "192.0.2.1");
  EXPECT_EQ(caller("2001:db8:1:2:a:b:c:d", "").address, "2001:db8:1:2::");
}

TEST(IpRange, EndsAtItsPrefix) {
  EXPECT_EQ(caller("172.31.255.255", "192.0.2.1", {"172.16.0.0/12"}).address, "192.0.2.1");
  EXPECT_EQ(caller("172.32.0.0", "192.0.2.1", {"172.16.0.0/12"}).address, "172.32.0.0");
  for (const auto* text : {"", "proxy", "10.0.0.0/", "10.0.0.0/33", "10.0.0.0/-1", "::/129"}) {
    EXPECT_FALSE(IpRange::parse(text)) << text;
  }
}

std::vector<platform::Interface> laptop() {
  return {{"lo", "127.0.0.1"},       {"lo", "::1"},
          {"docker0", "172.17.0.1"}, {"tun0", "192.168.200.2"},
          {"eth0", "169.254.3.4"},   {"eth1", "10.0.0.7"},
          {"wlan0", "fe80::1"},      {"eth0", "fe80::2%eth0"},
          {"wlan0", "2001:db8::5"},  {"wlan0", "192.168.8.100"}};
}

TEST(ReachableOrigins, PutTheLanFirstAndTunnelsLast) {
  EXPECT_THAT(reachable_origins(laptop(), {.port = 81}),
              ElementsAre("http://192.168.8.100:81", "http://10.0.0.7:81", "http://169.254.3.4:81",
                          "http://172.17.0.1:81", "http://192.168.200.2:81"));
}

TEST(ReachableOrigins, PutWindowsWifiBeforeWslHyperVAndVpns) {
  const std::vector<platform::Interface> adapters{
      {"Hyper-V Virtual Ethernet Adapter", "192.168.208.1"},
      {"VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"},
      {"WireGuard Tunnel", "192.168.3.2"},
      {"A maker's own adapter", "192.168.9.9"},
      {"Realtek PCIe GbE Family Controller", "10.0.0.7"},
      {"Microsoft Wi-Fi Direct Virtual Adapter", "169.254.3.4", true},
      {"Intel(R) Wi-Fi 6 AX201 160MHz", "172.20.4.5", true}};
  EXPECT_THAT(reachable_origins(adapters, {.port = 81}),
              ElementsAre("http://172.20.4.5:81", "http://192.168.9.9:81", "http://10.0.0.7:81",
                          "http://192.168.208.1:81", "http://192.168.56.1:81",
                          "http://192.168.3.2:81", "http://169.254.3.4:81"));
}

TEST(ReachableOrigins, AreOnlyThoseThatTheServerListensOn) {
  EXPECT_THAT(reachable_origins(laptop(), {.address = ip("10.0.0.7"), .port = 81}),
              ElementsAre("http://10.0.0.7:81"));
  EXPECT_THAT(reachable_origins(laptop(), {.address = ip("127.0.0.1"), .port = 81}), IsEmpty());
  EXPECT_EQ(reachable_origins(laptop(), {.address = ip("::"), .port = 81}).at(2),
            "http://[2001:db8::5]:81");
}

TEST(ReachableOrigins, AreOnlyThePublicUrlWhereTheMachinesOwnAreHidden) {
  EXPECT_THAT(reachable_origins(laptop(), {.hide_addresses = true}), IsEmpty());
  EXPECT_THAT(reachable_origins(laptop(), {.public_url = "http://box", .hide_addresses = true}),
              ElementsAre("http://box"));
}

TEST(Interfaces, IncludeThisMachinesLoopback) {
  EXPECT_THAT(platform::read_interfaces(),
              testing::Contains(testing::Field(&platform::Interface::address, "127.0.0.1")));
}

TEST(Origin, IsWrittenAsBrowsersWriteIt) {
  EXPECT_EQ(origin_of("HTTPS://Board.Example:443/"), "https://board.example");
  EXPECT_EQ(origin_of("http://10.0.0.7:8080"), "http://10.0.0.7:8080");
  for (const auto* url :
       {"board.example", "ftp://a", "http://", "http://a/b", "http://a?b",
        "http://a:", "http://a:65617", "http://u@a", "http://a;b", "http://a%2eb"}) {
    EXPECT_FALSE(origin_of(url)) << url;
  }
}

TEST(Origin, HasAHostAndAPortToConnectTo) {
  for (const auto& [url, host, port] :
       {std::tuple{"http://localhost:8080/", "localhost", 8080},
        {"http://board.example", "board.example", 80},
        {"http://10.0.0.7.example.org:81", "10.0.0.7.example.org", 81},
        {"http://[::1]:81", "::1", 81},
        {"https://[::1]", "::1", 443}}) {
    EXPECT_EQ(Origin::parse(url).value().host, host);
    EXPECT_EQ(Origin::parse(url).value().port, port);
  }
}

TEST(Origin, IsOursIfItMatchesTheHostOrThePublicUrl) {
  EXPECT_TRUE(is_own_origin("http://10.0.0.7:8080", "10.0.0.7:8080", ""));
  EXPECT_TRUE(is_own_origin("https://board.example", "Board.example:443", ""));
  EXPECT_TRUE(is_own_origin("https://board.example", "app:8080", "https://board.example"));
  EXPECT_FALSE(is_own_origin("http://10.0.0.7:9090", "10.0.0.7:8080", ""));
  EXPECT_FALSE(is_own_origin("https://board.example.evil.test", "board.example", ""));
  EXPECT_FALSE(is_own_origin("null", "null", ""));
  EXPECT_FALSE(is_own_origin("", "", ""));
}

TEST(ContentSecurityPolicy, NamesThePublicUrlsSocket) {
  EXPECT_THAT(content_security_policy("app", "https://b.example"),
              EndsWith("'self' ws://app wss://app ws://b.example wss://b.example"));
}

TEST(ContentSecurityPolicy, CannotBeWidenedByTheHostHeader) {
  EXPECT_THAT(content_security_policy("a; script-src *", ""), EndsWith("connect-src 'self'"));
}

}  // namespace
}  // namespace livingboard
