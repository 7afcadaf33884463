#include "tests/support/test_client.hpp"

#include <utility>

namespace livingboard::test {

void TestClient::send(Message message) {
  if (intercept) {
    intercept(message.text());
  } else {
    read(message.text());
  }
}

void TestClient::read(const std::string& text) {
  log.push_back(text);
  json message = json::parse(text);
  const std::string type = message["type"];
  if (type == "state") {
    message.erase("type");
    message.erase("snapshot");
    state.update(message);
    return;
  }
  if (message.contains("token")) {
    tokens.push_back(message["token"]);
  }
  const int command_id = message.value("id", last_id_);
  if (type == "ack" && unanswered_.contains(command_id)) {
    const json& command = unanswered_[command_id];
    const json& phase = state["phase"];
    if (command["type"] == "answer" && phase.is_object() && phase["prompt"] == command["prompt"] &&
        phase.value("question", "") == "orders") {
      for (json& seat : state["you"]) {
        if (seat["seat"] == command["seat"] && seat.contains("choices")) {
          seat["pending"] = command["choice"];
        }
      }
    }
  }
  if (type == "ack" || type == "error") {
    unanswered_.erase(command_id);
    reply_ = std::move(message);
  }
}

std::string TestClient::write(json command) {
  command["id"] = ++last_id_;
  reply_ = nullptr;
  return unanswered_.insert_or_assign(last_id_, std::move(command)).first->second.dump();
}

json TestClient::own(std::optional<int> seat) const {
  for (const json& entry : state.value("you", json::array())) {
    if (!seat || entry["seat"] == *seat) {
      return entry;
    }
  }
  return nullptr;
}

}  // namespace livingboard::test
