#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "hub/hub.hpp"
#include "page/page_store.hpp"

namespace livingboard::page {

/// A whole hub for one browser. It takes messages and gives messages, and calls nothing else: the
/// page around it has the storage, the timer and the windows. Each message is a head in JSON and a
/// body; web-client/src/one-page/messages.ts lists them.
class Core final : Clock, Worker {
 public:
  /// It must not call the core.
  using Emit = std::function<void(std::string_view head, std::string_view body)>;

  explicit Core(Emit emit);
  ~Core() override;

  void receive(std::string_view head, std::string_view body);

 private:
  struct Input;
  class Link;

  Instant now() const override;
  Date date() const override;
  void wake_at(Instant moment) override;
  void run(std::function<void()> work, std::function<void()> then) override;

  void take_entries(const Input& input);
  void work_through_inputs();
  /// The prefix of the steps that `input` needs, unless the store's copy has them.
  std::optional<std::string> lacks(const Input& input) const;
  void read(std::string prefix);
  void handle(const Input& input);
  void tick();
  void set_timer();

  void tell(std::string_view type, std::string_view id, std::string_view body) const;
  Hub::Reply<std::string> reply_to(const Input& input) const;
  Hub::Reply<NewRoom> reply_with_room(const Input& input) const;
  std::string server_info() const;
  void save_room(const Input& input);

  Emit emit_;
  std::optional<PageStore> store_;
  std::map<std::string, std::unique_ptr<Link>> links_;
  std::optional<Hub> hub_;
  bool forgets_ = false;

  /// They wait while entries are read.
  std::deque<std::unique_ptr<Input>> inputs_;
  std::set<std::string> prefixes_read_;
  bool is_reading_ = false;

  /// There is no other thread, so slow work takes its turn between messages.
  std::deque<std::function<void()>> jobs_;
  Deadline alarm_;
};

}  // namespace livingboard::page
