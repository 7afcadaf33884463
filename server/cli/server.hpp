#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "common/result.hpp"
#include "hub/hub.hpp"
#include "net/http/pages.hpp"
#include "net/loop/loop.hpp"
#include "net/loop/loop_clock.hpp"
#include "net/loop/worker_thread.hpp"
#include "net/web_server.hpp"

namespace livingboard {

struct ServerOptions {
  WebOptions web;
  Limits limits;
  std::filesystem::path data;
  std::string host_key;
  std::string shard{RoomCode::alphabet};
};

/// A whole server: the hub, with the network in front of it and the database behind.
class Server {
 public:
  /// Opens the database and the port. A failure is a sentence for the operator.
  static Result<std::unique_ptr<Server>, std::string> open(const ServerOptions& options,
                                                           Pages pages);
  ~Server();

  Loop& loop() { return loop_; }
  Hub& hub() { return *hub_; }
  const WebServer& web() const { return *web_; }

  /// Serves until `shut_down` has finished. False if something that was shown is not saved.
  bool run();
  /// Saves, says goodbye to the clients, and ends `run` within a second and a half.
  void shut_down();

 private:
  Server() = default;

  void stop_once_quiet();

  Loop loop_;
  WorkerThread disk_{loop_};
  WorkerThread thinkers_{loop_, WorkerThread::Priority::low};
  WorkerThread file_readers_{loop_, WorkerThread::Priority::low};
  LoopClock clock_{loop_, [this] { hub_->tick(); }};
  std::unique_ptr<Store> store_;
  std::unique_ptr<Hub> hub_;
  std::unique_ptr<WebServer> web_;

  Alarm last_call_{loop_, [this] { loop_.stop(); }};
  Alarm quiet_check_{loop_, [this] { stop_once_quiet(); }};
  bool is_saved_ = false;
};

}  // namespace livingboard
