#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "ports/peer.hpp"

namespace livingboard::test {

using nlohmann::json;

/// The far end of one connection, which keeps its state as the protocol tells a client to.
class TestClient final : public Peer {
 public:
  void send(Message message) override;
  void close() override { is_closed = true; }

  /// Takes in one message. `send` does so at once, unless `intercept` is set.
  void read(const std::string& text);
  /// Notes a command that goes out, and gives it an id.
  std::string write(json command);

  /// The reply to the latest command; null until it has come.
  const json& reply() const { return reply_; }
  /// The entry of `you` for that seat, or for its first; null if there is none.
  json own(std::optional<int> seat = std::nullopt) const;

  ClientId id{};
  bool is_attached = false;
  bool is_closed = false;
  std::function<void(std::string)> intercept;

  /// Every message that it has read.
  std::vector<std::string> log;
  /// The sections, by name.
  json state = json::object();
  std::vector<std::string> tokens;

 private:
  int last_id_ = 0;
  std::map<int, json> unanswered_;
  json reply_;
};

}  // namespace livingboard::test
