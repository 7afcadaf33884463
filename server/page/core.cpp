#include "page/core.hpp"

#include <algorithm>
#include <utility>

#include "common/fault.hpp"
#include "common/json_reader.hpp"
#include "common/json_writer.hpp"
#include "common/steady_now.hpp"
#include "games/all_games.hpp"
#include "hub/saved_room.hpp"
#include "pdn/game_file.hpp"

namespace livingboard::page {
namespace {

constexpr std::size_t mebibyte = std::size_t{1024} * 1024;
constexpr std::size_t max_replay_bytes = 2 * mebibyte;
/// More than a server takes: with only one user, it can take all that a year's lessons make.
constexpr std::size_t max_saved_room_bytes = 32 * mebibyte;

Caller this_browser() {
  return {.address = "page", .is_local = true};
}

}  // namespace

enum class Kind : std::uint8_t {
  entries,
  written,
  tick,
  open,
  send,
  close,
  server_info,
  create_room,
  open_saved_room,
  save_room,
  room,
  replay,
  game_file,
};

constexpr auto names_of(Kind /*unused*/) {
  return name_list("entries", "written", "tick", "open", "send", "close", "server_info",
                   "create_room", "open_saved_room", "save_room", "room", "replay", "game_file");
}

struct Core::Input {
  Kind kind{};
  /// Of a link or a request.
  std::string id;
  std::string code;
  int game = 0;
  /// The browser keeps the entries, or has kept the write.
  bool is_stored = false;
  std::string body;
};

class Core::Link final : public Peer {
 public:
  Link(const Core& core, std::string id) : core_(core), id_(std::move(id)) {}

  void send(Message message) override { core_.tell("heard", id_, message.text()); }
  void close() override { core_.tell("closed", id_, {}); }

  ClientId client{};

 private:
  const Core& core_;
  std::string id_;
};

Core::Core(Emit emit) : emit_(std::move(emit)) {
  read(std::string{PageStore::index});
}

Core::~Core() = default;

void Core::receive(std::string_view head, std::string_view body) {
  contain_faults([&] {
    auto input = std::make_unique<Input>(*read_json(head, [&](JsonValue fields) {
      return Input{.kind = fields["type"].as<Kind>(),
                   .id = fields.optional<std::string>("id").value_or(""),
                   .code = fields.optional<std::string>("code").value_or(""),
                   .game = fields.optional<int>("game").value_or(0),
                   .is_stored = fields.optional<bool>("is_stored").value_or(false),
                   .body = std::string{body}};
    }));
    if (input->kind == Kind::entries) {
      is_reading_ = false;
      inputs_.push_front(std::move(input));
    } else {
      inputs_.push_back(std::move(input));
    }
  });
  work_through_inputs();
}

Instant Core::now() const {
  return steady_now();
}

Date Core::date() const {
  return std::chrono::floor<Duration>(std::chrono::system_clock::now());
}

void Core::wake_at(Instant moment) {
  alarm_ = moment;
  set_timer();
}

void Core::run(std::function<void()> work, std::function<void()> then) {
  jobs_.emplace_back([work = std::move(work), then = std::move(then)] {
    contain_faults(work);
    then();
  });
  set_timer();
}

void Core::take_entries(const Input& input) {
  if (store_) {
    store_->add_to_copy(input.body);
    return;
  }
  forgets_ = !input.is_stored;
  Clock& clock = *this;
  store_.emplace(input.body, clock, [this](std::string_view lines) { tell("write", {}, lines); });
  hub_.emplace(HubSetup{.store = *store_,
                        .clock = clock,
                        .worker = *this,
                        .reader = *this,
                        .entropy = system_entropy,
                        .games = all_games(),
                        .limits = {.waiting_bytes = 8 * max_saved_room_bytes}});
}

void Core::work_through_inputs() {
  while (!is_reading_ && !inputs_.empty()) {
    if (auto prefix = lacks(*inputs_.front())) {
      read(std::move(*prefix));
    } else {
      const auto input = std::move(inputs_.front());
      inputs_.pop_front();
      contain_faults([&] { handle(*input); });
    }
  }
}

std::optional<std::string> Core::lacks(const Input& input) const {
  const auto code = RoomCode::parse(input.code);
  if (!code) {
    return std::nullopt;
  }
  // Any look at a room opens it, which takes its last game.
  const std::optional<int> last = store_->last_game(*code);
  const std::optional<int> wanted = input.kind == Kind::replay ? input.game : last;
  for (const auto game : {input.kind == Kind::save_room ? std::nullopt : wanted, last}) {
    if (std::string prefix = PageStore::steps_of(*code, game); !prefixes_read_.contains(prefix)) {
      return prefix;
    }
  }
  return std::nullopt;
}

void Core::read(std::string prefix) {
  is_reading_ = true;
  tell("read", {}, *prefixes_read_.insert(std::move(prefix)).first);
}

void Core::handle(const Input& input) {
  const auto link = links_.find(input.id);
  switch (input.kind) {
    case Kind::entries:
      return take_entries(input);
    case Kind::written:
      return store_->finish_write(input.is_stored);
    case Kind::tick:
      return tick();
    case Kind::open:
      if (link == links_.end()) {
        Link& opened = *(links_[input.id] = std::make_unique<Link>(*this, input.id));
        opened.client = hub_->attach(input.code, this_browser(), opened);
      }
      return;
    case Kind::send:
      // A link may be from before this core took over.
      return link == links_.end() ? tell("closed", input.id, {})
                                  : hub_->receive(link->second->client, input.body);
    case Kind::close:
      if (link != links_.end()) {
        hub_->detach(link->second->client);
        links_.erase(link);
      }
      return;
    case Kind::server_info:
      return reply_to(input)(server_info());
    case Kind::create_room:
      return hub_->create_room(input.body, this_browser(), reply_with_room(input));
    case Kind::open_saved_room:
      return input.body.size() > max_saved_room_bytes
                 ? reply_to(input)(Error{ErrorCode::too_large, "body"})
                 : hub_->open_saved_room(input.body, this_browser(), reply_with_room(input));
    case Kind::save_room:
      return save_room(input);
    case Kind::room:
      return hub_->read_view(input.code, this_browser(), reply_to(input));
    case Kind::replay:
      return hub_->read_replay(input.code, input.game, this_browser(), reply_to(input));
    case Kind::game_file:
      return reply_to(input)(pdn::open_game_file(input.body, input.game));
  }
}

void Core::tick() {
  // The hub goes first, so that it never takes a long row of jobs for a closed lid.
  if (is_due(alarm_, now())) {
    alarm_.reset();
    hub_->tick();
  }
  if (!jobs_.empty()) {
    const auto job = std::move(jobs_.front());
    jobs_.pop_front();
    contain_faults(job);
  }
  set_timer();
}

void Core::set_timer() {
  if (const Deadline moment = jobs_.empty() ? alarm_ : now()) {
    tell("wake", {}, std::to_string(std::max(*moment - now(), Duration{0}).count()));
  }
}

void Core::tell(std::string_view type, std::string_view id, std::string_view body) const {
  JsonWriter head;
  emit_(head.begin_object().field("type", type).field("id", id).end_object().take(), body);
}

Hub::Reply<std::string> Core::reply_to(const Input& input) const {
  return [this, id = input.id](const Result<std::string>& answer) {
    tell(answer ? "answer" : "refusal", id, answer ? *answer : to_json(Refusal{answer.error()}));
  };
}

Hub::Reply<NewRoom> Core::reply_with_room(const Input& input) const {
  return [reply = reply_to(input)](const Result<NewRoom>& room) {
    reply(room ? Result<std::string>{to_json(*room)} : room.error());
  };
}

std::string Core::server_info() const {
  JsonWriter json;
  json.begin_object().field("version", LIVINGBOARD_VERSION).key("addresses").raw("[]");
  json.field("max_replay_bytes", max_replay_bytes)
      .field("max_saved_room_bytes", max_saved_room_bytes);
  hub_->describe(json.field_if_set("forgets", forgets_));
  return json.end_object().take();
}

void Core::save_room(const Input& input) {
  // A look at the room is answered once all that it shows is in the store.
  hub_->read_view(input.code, this_browser(), [this, input](const Result<std::string>& view) {
    const auto code = RoomCode::parse(input.code);
    const auto room = view ? store_->load_whole(code.value()) : std::nullopt;
    if (room) {
      reply_to(input)(write_saved_room(code.value(), *room, input.body));
    } else {
      reply_to(input)(view ? Error{ErrorCode::not_now} : view.error());
    }
  });
}

}  // namespace livingboard::page
