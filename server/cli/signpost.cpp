#include "cli/signpost.hpp"

#include <chrono>
#include <fstream>
#include <thread>

#include "net/address/origin.hpp"
#include "store/data_folder.hpp"

namespace livingboard {
namespace {

constexpr auto port_file = "port.txt";
constexpr auto origin_file = "address.txt";

// Someone who clicks twice starts a second server before the first has its port.
constexpr std::chrono::milliseconds look_period{100};
constexpr int max_looks = 50;

}  // namespace

std::optional<std::uint16_t> Signpost::kept_port() const {
  std::uint16_t port = 0;
  const bool is_read = static_cast<bool>(std::ifstream{folder_ / port_file} >> port);
  return is_read && port != 0 ? std::optional{port} : std::nullopt;
}

void Signpost::keep_port(std::uint16_t port) const {
  std::ofstream{folder_ / port_file} << port << '\n';
}

std::optional<std::string> Signpost::running_origin() const {
  for (int look = 0; look < max_looks && DataFolder::is_claimed(folder_); ++look) {
    if (std::string url; std::ifstream{folder_ / origin_file} >> url) {
      return origin_of(url);
    }
    std::this_thread::sleep_for(look_period);
  }
  return std::nullopt;
}

void Signpost::set_running_origin(const std::string& origin) const {
  std::ofstream{folder_ / origin_file} << origin << '\n';
}

}  // namespace livingboard
