#include "tests/simulation/simulation.hpp"

#include <algorithm>
#include <utility>

#include "tests/simulation/audit.hpp"
#include "tests/simulation/habits.hpp"

namespace livingboard::test {
namespace {

using namespace std::chrono_literals;

/// For one step of a game, with all the time that a referee may add.
constexpr Duration longest_wait = 8min;

std::size_t mix(std::size_t fingerprint, const std::string& bytes) {
  return (fingerprint * 31) + std::hash<std::string>{}(bytes);
}

}  // namespace

Simulation::Simulation(std::string_view game, std::uint64_t seed, Company company,
                       std::optional<int> twist_from)
    : company_(company),
      random_(seed),
      world_(~seed),
      room_(*world_.create_room({{"game", game}})),
      twist_from_(twist_from) {
  connect_witness();
  world_.is_stalled = true;
  people_.push_back({.hello = {{"role", "referee"}, {"key", room_.referee_key}}});
  people_.push_back({.hello = {{"role", "spectator"}}});
  for (std::size_t phones = 2 + random_.below(6); phones > 0; --phones) {
    people_.push_back({.hello = {{"role", "player"}, {"tokens", json::array()}},
                       .is_old = company == Company::captains && phones % 2 == 0});
  }
  for (Person& person : people_) {
    connect(person);
  }
  const json options =
      game == "tag" ? json{{"stage_one", random_.one_in(3)}, {"max_rounds", 12}} : json::object();
  say(referee(), {{"type", "configure"}, {"bot_level", "simple"}, {"options", options}});
  say(referee(), {{"type", "set_bots"}, {"per_side", 2}});
  if (company == Company::captains) {
    say(referee(), {{"type", "configure"}, {"captains", random_.below(3)}, {"size", 6}});
  } else if (company == Company::pupils) {
    for (json& command : opening_of_lesson(random_)) {
      say(referee(), std::move(command));
    }
  }
  drain();
  if (company == Company::pupils) {
    people_.push_back({.hello = {{"role", "referee"}, {"key", std::exchange(ticket_, "")}}});
  }
}

void Simulation::step() {
  ++steps_;
  Person& someone = people_[random_.below(people_.size())];
  const std::size_t roll = random_.below(100);
  if (roll < 35) {
    act(someone);
  } else if (roll < 50 && is_in_room(referee())) {
    act_as_referee();
  } else if (roll < 75) {
    world_.pass(Duration{random_.below(4'000)});
  } else if (roll < 82) {
    mishap(someone);
  } else if (roll < 84) {
    lull();
  }

  // Most things get through soon, and some do not.
  for (Person& person : people_) {
    while (!person.up.empty() && !random_.one_in(4)) {
      carry_up(person);
    }
    while (!person.down.empty() && !random_.one_in(6)) {
      carry_down(person);
    }
  }
  if (!random_.one_in(3)) {
    world_.think();
  }
  if (!random_.one_in(3)) {
    world_.disk.finish_commit();
  }
  check_progress();
}

void Simulation::finish() {
  world_.disk.is_full = false;
  lull();
  world_.detach(*witness_);
  for (Person& person : people_) {
    drop(person, /*silently=*/false);
  }
  connect(referee());
  say(referee(), {{"type", "configure"},
                  {"pace", "fast"},
                  {"bot_level", "simple"},
                  {"minutes", company_ == Company::pupils ? 3 : 0}});
  drain();
  for (int minutes = 0; referee().client->state["room"]["status"] == "playing"; ++minutes) {
    require(minutes < 24 * 60, "hung", "the game does not end");
    say(referee(), {{"type", "resume"}});
    if (referee().client->state["phase"].contains("recording")) {
      say(referee(), {{"type", "skip"}});
    }
    drain();
    world_.is_stalled = false;
    world_.pass(1min);
    drain();
  }
}

std::vector<std::size_t> Simulation::fingerprints() const {
  std::vector<std::size_t> prints;
  prints.reserve(people_.size() + 1);
  for (const Person& person : people_) {
    prints.push_back(person.fingerprint);
  }
  prints.push_back(mix(0, stored().room.json));
  if (!stored().games.empty()) {
    const StepRecord& last = stored().games.rbegin()->second.rbegin()->second;
    prints.back() = mix(mix(prints.back(), last.frame), last.state);
  }
  return prints;
}

bool Simulation::is_in_room(const Person& person) {
  return person.client != nullptr && person.client->state.contains("room");
}

void Simulation::connect_witness() {
  TestClient& client = world_.attach(room_.code);
  witness_ = &client;
  client.intercept = [this, &client](const std::string& text) {
    const bool is_snapshot = client.state.empty();
    client.read(text);
    client.log.clear();
    if (is_snapshot) {
      floor_.forget_all_but(client.state["seats"]);
    }
    floor_.witness(client.state, ++last_stamp_);
    if (company_ == Company::pupils) {
      lesson_.witness(json::parse(text), client.state);
    }
  };
  world_.send(client, {{"type", "hello"}, {"version", 1}, {"role", "spectator"}});
}

void Simulation::connect(Person& person) {
  person.reported.clear();
  TestClient& client = world_.attach(room_.code);
  person.client = &client;
  client.intercept = [this, &person, &client](std::string text) {
    if (!world_.disk.has_refused) {
      check_stored(json::parse(text), stored());
    }
    person.fingerprint = mix(person.fingerprint, text);
    if (person.client == &client) {
      person.down.emplace_back(++last_stamp_, std::move(text));
    }
  };
  json hello = person.hello;
  hello.update({{"type", "hello"}, {"version", 1}});
  if (!person.is_old) {
    hello["features"] = {"walks", "guesses"};
  }
  say(person, hello);
}

void Simulation::drop(Person& person, bool silently) {
  if (TestClient* const client = std::exchange(person.client, nullptr)) {
    person.up.clear();
    person.down.clear();
    if (silently) {
      zombies_.push_back(client);
    } else {
      world_.detach(*client);
    }
  }
}

void Simulation::crash() {
  earlier_reveals_ = reveals();
  world_.crash();
  connect_witness();
  for (Person& person : people_) {
    drop(person, /*silently=*/false);
  }
}

void Simulation::say(Person& person, json command) {
  if (command["type"] == "answer" || command["type"] == "orders") {
    twist(person, command);
  }
  person.up.push_back(person.client->write(std::move(command)));
}

void Simulation::twist(Person& person, json& command) {
  json& order = command["type"] == "orders" ? command["orders"][0] : command;
  const std::size_t choices = person.client->own(order["seat"].get<int>())["choices"].size();
  const bool is_hidden = person.client->state["phase"]["question"] == "orders";
  // What a dashboard records is there for all to see.
  const bool is_recorded = company_ == Company::pupils && person.hello["role"] == "referee";
  if (!twist_from_ || is_recorded || steps_ < *twist_from_ || !is_hidden || choices < 2) {
    return;
  }
  for (std::size_t index = 0; index < people_.size() && !twisted_; ++index) {
    if (&people_[index] == &person) {
      twisted_ = index;
    }
  }
  if (&people_[*twisted_] == &person) {
    order["choice"] = (order["choice"].get<std::size_t>() + 1) % choices;
  }
}

void Simulation::carry_up(Person& person) {
  const std::string text = person.up.front();
  const bool comes_twice = random_.one_in(20);
  if (!comes_twice) {
    person.up.pop_front();
  }
  world_.hub().receive(person.client->id, text);
}

void Simulation::carry_down(Person& person) {
  TestClient& client = *person.client;
  const auto [stamp, text] = std::move(person.down.front());
  person.down.pop_front();
  client.read(text);
  client.log.clear();
  if (company_ != Company::captains && text.starts_with(R"({"type":"state")")) {
    const std::vector<json> shown = floor_.follow(client.state, stamp);
    if (std::exchange(person.reported, shown) != shown && !shown.empty()) {
      say(person, {{"type", "walked"}, {"walks", shown}});
    }
  }
  for (const std::string& token : std::exchange(client.tokens, {})) {
    json& tokens = person.hello["tokens"];
    tokens.push_back(token);
    if (tokens.size() > 16) {
      tokens.erase(0);
    }
  }
  if (client.reply().contains("ticket")) {
    ticket_ = client.reply()["ticket"];
  }
}

void Simulation::act(Person& person) {
  if (person.client == nullptr) {
    connect(person);
  } else if (is_in_room(person) && person.client->state.contains("you")) {
    if (!ticket_.empty() && random_.one_in(5)) {
      say(person, {{"type", "claim"}, {"ticket", ticket_}});
    }
    const bool may_lead = company_ == Company::captains && !person.is_old && &person != &referee();
    std::vector<json> commands =
        may_lead ? captain_commands(*person.client, random_) : std::vector<json>{};
    captains_commands_ += static_cast<int>(commands.size());
    if (company_ == Company::pupils && person.hello["role"] == "player") {
      commands = pupil_commands(*person.client, random_);
    }
    if (commands.empty()) {
      commands = player_commands(*person.client, random_);
      const auto is_led = [](const json& seat) {
        return seat.contains("led_by") && !seat["piece"].is_null();
      };
      const bool is_beside_captain =
          person.is_old && std::ranges::any_of(person.client->state["seats"], is_led);
      old_clients_commands_ += is_beside_captain ? static_cast<int>(commands.size()) : 0;
    }
    for (json& command : commands) {
      say(person, std::move(command));
    }
  }
}

void Simulation::act_as_referee() {
  auto* habit = referee_command;
  if (company_ != Company::people && random_.one_in(5)) {
    habit = company_ == Company::captains ? command_about_captains : teachers_command;
  }
  say(referee(), habit(*referee().client, random_));
}

void Simulation::mishap(Person& person) {
  const std::size_t roll = random_.below(20);
  if (roll < 8) {
    drop(person, /*silently=*/random_.one_in(2));
  } else if (roll < 10) {
    // The commit that is under way may have reached the disk or not.
    if (random_.one_in(2)) {
      world_.disk.sync();
    }
    crash();
    connect(referee());
  } else if (roll < 11) {
    world_.disk.is_full = true;
  } else if (roll < 12) {
    silence();
  } else {
    world_.disk.is_full = false;
  }
}

void Simulation::drain() {
  const auto is_busy = [](const Person& person) {
    return !person.up.empty() || !person.down.empty();
  };
  for (world_.settle(); std::ranges::any_of(people_, is_busy); world_.settle()) {
    for (Person& person : people_) {
      while (!person.up.empty()) {
        carry_up(person);
      }
      while (!person.down.empty()) {
        carry_down(person);
      }
    }
  }
}

json Simulation::view() {
  drain();
  // A view, too, waits until all that it shows is stored.
  const bool was_stalled = std::exchange(world_.is_stalled, false);
  const auto view = world_.view(room_.code);
  world_.is_stalled = was_stalled;
  require(static_cast<bool>(view), "lost", "the room does not open");
  return *view;
}

void Simulation::lull() {
  // A dashboard's hello is stored. If that is to reveal a full disk, let it do so before comparing.
  if (world_.disk.is_full) {
    drop(referee(), /*silently=*/false);
  }
  for (TestClient* const zombie : std::exchange(zombies_, {})) {
    world_.detach(*zombie);
  }
  drain();
  for (Person& person : people_) {
    // Someone whose hello was held up for too long has been turned away, and tries again.
    if (person.client == nullptr || (person.client->is_closed && !is_in_room(person))) {
      drop(person, /*silently=*/false);
      connect(person);
    }
  }
  drain();
  // Presence goes out in batches, so wait for a moment in which nothing changes.
  json before;
  for (json last; last.is_null() || last["presence"] != before["presence"] ||
                  last["step"] != before["step"];) {
    last = view();
    world_.pass(250ms);
    before = view();
  }
  check_time_runs(before);
  require(before["room"]["saving"] != world_.disk.has_refused, "lost", "the warning is wrong");
  check_same_view(people_[1].client->state, before);
  check_same_view(referee().client->state, before);

  // Everyone reconnects, and compares. Now and then the server restarts in between.
  const bool restarts = !world_.disk.has_refused && random_.one_in(4);
  std::vector<json> held;
  for (const Person& person : people_) {
    held.push_back(person.client->state);
    held.back().erase("presence");
  }
  if (restarts) {
    crash();
    check_survived(before, view());
  }
  for (std::size_t index = 0; index < people_.size(); ++index) {
    Person& person = people_[index];
    drop(person, /*silently=*/true);
    connect(person);
    drain();
    json snapshot = person.client->state;
    snapshot.erase("presence");
    if (restarts) {
      require(snapshot["you"].size() == held[index]["you"].size(), "lost", "a token is void");
    } else {
      check_same_view(held[index], snapshot);
    }
  }
}

void Simulation::silence() {
  drain();
  world_.is_stalled = false;
  for (Duration waited{0}; waited <= longest_wait; waited += 1min) {
    world_.pass(1min);
    check_progress();
  }
  world_.is_stalled = true;
}

void Simulation::check_progress() {
  const json& state = witness_->state;
  if (!state.contains("room") || !is_running(state) || state["step"] != last_step_) {
    last_step_ = state.value("step", json{});
    last_progress_ = world_.now();
  }
  require(world_.now() - last_progress_ <= longest_wait, "hung",
          "nothing has happened for minutes");
}

}  // namespace livingboard::test
