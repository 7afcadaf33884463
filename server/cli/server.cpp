#include "cli/server.hpp"

#include <utility>

#include "games/all_games.hpp"
#include "pdn/game_file.hpp"
#include "store/sqlite_store.hpp"

namespace livingboard {
namespace {

constexpr Duration shutdown_time{1500};
constexpr Duration quiet_check_period{10};

}  // namespace

Result<std::unique_ptr<Server>, std::string> Server::open(const ServerOptions& options,
                                                          Pages pages) {
  std::unique_ptr<Server> server{new Server};
  auto store = open_sqlite_store(options.data, server->disk_, server->clock_);
  if (!store) {
    return store.error();
  }
  server->store_ = std::move(*store);
  server->hub_ = std::make_unique<Hub>(HubSetup{.store = *server->store_,
                                                .clock = server->clock_,
                                                .worker = server->thinkers_,
                                                .reader = server->file_readers_,
                                                .entropy = system_entropy,
                                                .games = all_games(),
                                                .limits = options.limits,
                                                .host_key = options.host_key,
                                                .shard = options.shard});
  server->web_ =
      std::make_unique<WebServer>(server->loop_, *server->hub_, options.web, std::move(pages),
                                  GameFiles{server->file_readers_, pdn::open_game_file});
  if (const auto listening = server->web_->listen(); !listening) {
    return listening.error();
  }
  return server;
}

Server::~Server() {
  disk_.stop();
  thinkers_.stop();
  file_readers_.stop();
}

bool Server::run() {
  loop_.run();
  return is_saved_;
}

void Server::shut_down() {
  last_call_.set_after(shutdown_time);
  web_->begin_stopping();
  hub_->shut_down([this] {
    is_saved_ = hub_->counts().saving;
    quiet_check_.set_after(quiet_check_period);
  });
}

void Server::stop_once_quiet() {
  web_->wind_down();
  if (web_->has_connections()) {
    quiet_check_.set_after(quiet_check_period);
  } else {
    loop_.stop();
  }
}

}  // namespace livingboard
