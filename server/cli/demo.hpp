#pragma once

#include <functional>
#include <optional>
#include <string>

#include "hub/hub.hpp"
#include "net/loop/loop.hpp"
#include "protocol/vocabulary.hpp"

namespace livingboard {

struct DemoTempo {
  Pace pace = Pace::fast;
  Duration time_to_see_result = std::chrono::seconds{8};
};

/// The referee of a room of bots that plays rematches for ever. It speaks the ordinary protocol,
/// from inside the process. The loop must not run again once this is destroyed.
class Demo final : public Peer {
 public:
  Demo(Loop& loop, Hub& hub, DemoTempo tempo = {});

  /// `announce` gets the room's code once it is stored.
  void open(const std::string& host_key, std::function<void(Result<std::string>)> announce);
  /// Deletes the room.
  void end();

  void send(Message message) override;
  void close() override;

 private:
  void set_up(const NewRoom& room);
  void follow(const std::string& message);
  void say(const std::string& command);

  Loop& loop_;
  Hub& hub_;
  DemoTempo tempo_;
  Alarm rematch_;
  std::optional<ClientId> client_;
};

}  // namespace livingboard
