#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>

namespace livingboard {

/// What a server leaves in its data folder for the next one that is started on a desktop. Nothing
/// depends on it, so what cannot be written or read is passed over.
class Signpost {
 public:
  explicit Signpost(std::filesystem::path folder) : folder_(std::move(folder)) {}

  std::optional<std::uint16_t> kept_port() const;
  void keep_port(std::uint16_t port) const;

  /// Where this machine's browser finds the server that has the folder now, if one has.
  std::optional<std::string> running_origin() const;
  void set_running_origin(const std::string& origin) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace livingboard
