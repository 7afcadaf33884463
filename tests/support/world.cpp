#include "tests/support/world.hpp"

#include <algorithm>

#include "games/all_games.hpp"

namespace livingboard::test {
namespace {

Result<json> parsed(const Result<std::string>& text) {
  return text ? Result<json>{json::parse(*text)} : Result<json>{text.error()};
}

}  // namespace

World::World(std::uint64_t seed, Limits limits, std::string host_key)
    : entropy_(seed), limits_(limits), host_key_(std::move(host_key)) {
  start();
}

void World::settle() {
  for (;;) {
    if (think() || disk.is_committing()) {
      disk.finish_commit();
    } else if (is_due(alarm_, now_ + Ledger::time_to_gather_walks) && hub_->budget().used() > 0) {
      ring();
    } else {
      return;
    }
  }
}

void World::pass(Duration time) {
  const Instant end = now_ + time;
  while (is_due(alarm_, end)) {
    ring();
    settle_unless_stalled();
  }
  now_ = end;
}

void World::crash() {
  for (TestClient& client : clients_) {
    client.is_attached = false;
  }
  worker_.stop();
  disk.lose_power();
  start();
}

template <class Value, class Ask>
Result<Value> World::await(const Ask& ask) {
  const auto result = std::make_shared<Result<Value>>(Error{ErrorCode::not_now, "no reply yet"});
  ask([result](Result<Value> reply) { *result = std::move(reply); });
  settle_unless_stalled();
  return *result;
}

Result<NewRoom> World::create_room(const json& body, const Caller& caller) {
  return await<NewRoom>([&](const auto& reply) { hub_->create_room(body.dump(), caller, reply); });
}

Result<NewRoom> World::open_saved_room(const std::string& file, const json& wish,
                                       const Caller& caller) {
  return await<NewRoom>(
      [&](const auto& reply) { hub_->open_saved_room(wish.dump() + '\n' + file, caller, reply); });
}

Result<json> World::view(const std::string& code, const Caller& caller) {
  return parsed(
      await<std::string>([&](const auto& reply) { hub_->read_view(code, caller, reply); }));
}

Result<json> World::replay(const std::string& code, int game) {
  return parsed(
      await<std::string>([&](const auto& reply) { hub_->read_replay(code, game, local, reply); }));
}

TestClient& World::attach(const std::string& code, const Caller& caller) {
  TestClient& client = clients_.emplace_back();
  client.id = hub_->attach(code, caller, client);
  client.is_attached = true;
  return client;
}

void World::detach(TestClient& client) {
  if (std::exchange(client.is_attached, false)) {
    hub_->detach(client.id);
    settle_unless_stalled();
  }
}

json World::send(TestClient& client, json command) {
  hub_->receive(client.id, client.write(std::move(command)));
  settle_unless_stalled();
  return client.reply();
}

TestClient& World::hello(const std::string& code, const json& fields, const Caller& caller) {
  TestClient& client = attach(code, caller);
  json command{{"type", "hello"}, {"version", 1}, {"role", "player"}};
  command.update(fields);
  client.tokens = fields.value("tokens", std::vector<std::string>{});
  send(client, std::move(command));
  return client;
}

void World::start() {
  hub_ = std::make_unique<Hub>(HubSetup{.store = disk,
                                        .clock = *this,
                                        .worker = worker_,
                                        .reader = worker_,
                                        .entropy = [this] { return draw(); },
                                        .games = all_games(),
                                        .limits = limits_,
                                        .host_key = host_key_});
}

void World::ring() {
  now_ = std::max(now_, std::exchange(alarm_, std::nullopt).value());
  hub_->tick();
}

std::uint64_t World::draw() {
  if (before_entropy) {
    before_entropy();
  }
  return entropy_.next();
}

void World::settle_unless_stalled() {
  if (!is_stalled) {
    settle();
  }
}

}  // namespace livingboard::test
