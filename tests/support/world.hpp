#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "common/random.hpp"
#include "hub/hub.hpp"
#include "tests/support/fake_disk.hpp"
#include "tests/support/manual_worker.hpp"
#include "tests/support/test_client.hpp"

namespace livingboard::test {

/// A hub with a fake clock, disk, bots' thread and network. Nothing happens in it by itself, and
/// the same seed gives the same bytes.
class World final : Clock {
 public:
  explicit World(std::uint64_t seed = 1, Limits limits = {}, std::string host_key = "");

  Hub& hub() { return *hub_; }
  Instant now() const override { return now_; }
  Date date() const override { return Date{now_.time_since_epoch() + time_suspended_}; }

  /// Finishes one job beside the loop, a bot's or a replay; false if there was none.
  bool think() { return worker_.do_one(); }
  /// Finishes all commits, all jobs and all sending.
  void settle();
  /// Lets time pass, with a tick at each alarm. Unless `is_stalled`, each is followed by `settle`.
  void pass(Duration time);
  /// As SIGSTOP: time passes, and the hub is not called.
  void freeze(Duration time) { now_ += time; }
  /// As a closed laptop: only the date moves on.
  void suspend(Duration time) { time_suspended_ += time; }
  /// As `kill -9` and a new start: every connection drops, and only the disk is left.
  void crash();

  // These settle before they return, unless `is_stalled`.
  Result<NewRoom> create_room(const json& body = {{"game", "tag"}}, const Caller& caller = local);
  Result<NewRoom> open_saved_room(const std::string& file, const json& wish = json::object(),
                                  const Caller& caller = local);
  Result<json> view(const std::string& code, const Caller& caller = local);
  Result<json> replay(const std::string& code, int game);
  /// The client lives as long as the world.
  TestClient& attach(const std::string& code, const Caller& caller = local);
  void detach(TestClient& client);
  /// Gives the reply.
  json send(TestClient& client, json command);
  /// Attaches, and says hello as a player unless `fields` say otherwise.
  TestClient& hello(const std::string& code, const json& fields = json::object(),
                    const Caller& caller = local);

  inline static const Caller local{"127.0.0.1", true};

  FakeDisk disk{*this};
  bool is_stalled = false;
  /// Called when the hub or a room draws a secret or a seed, and may throw.
  std::function<void()> before_entropy;

 private:
  void wake_at(Instant moment) override { alarm_ = moment; }
  void start();
  void ring();
  std::uint64_t draw();
  void settle_unless_stalled();
  template <class Value, class Ask>
  Result<Value> await(const Ask& ask);

  Random entropy_;
  Limits limits_;
  std::string host_key_;
  Instant now_{std::chrono::hours{1}};
  Duration time_suspended_{0};
  Deadline alarm_;
  ManualWorker worker_;
  std::deque<TestClient> clients_;
  std::unique_ptr<Hub> hub_;
};

}  // namespace livingboard::test
