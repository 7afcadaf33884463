#include "tests/simulation/habits.hpp"

#include <array>

namespace livingboard::test {
namespace {

const char* any_side(Random& random) {
  return random.one_in(2) ? "red" : "white";
}

json new_name(Random& random) {
  return "N" + std::to_string(random.below(1'000));
}

json seat_command(const TestClient& client, const json& own, Random& random) {
  const json& phase = client.state["phase"];
  const std::string kind = phase.is_null() ? "" : phase["kind"];
  json command{{"type", "ready"}, {"seat", own["seat"]}, {"prompt", open_prompt(client)}};
  if (random.one_in(150)) {
    command["type"] = "leave";
  } else if (kind.empty() && random.one_in(5)) {
    command.update({{"type", "choose_side"}, {"side", any_side(random)}});
  } else if (!client.state["room"]["pause"].is_null() && !random.one_in(4)) {
    return command;
  } else if (kind == "hands") {
    command.update({{"type", "hand"}, {"up", !random.one_in(4)}});
  } else if (own.contains("can_give_back") && random.one_in(6)) {
    command["type"] = "give_back";
  } else if (own.contains("can_count") && random.one_in(2)) {
    command["type"] = "count";
  } else if (own.contains("choices") && (kind != "placing" || random.one_in(2))) {
    command.update({{"type", "answer"}, {"choice", random.below(own["choices"].size())}});
  }
  return command;
}

json new_options(const json& game, Random& random) {
  constexpr std::array deals{"random", "draft", "preset", "by_square"};
  if (game == "enchanted") {
    return {{"deal", random.pick(deals)}, {"powers_on_squares", random.one_in(5)}};
  }
  if (game == "classic") {
    return {{"fen", random.one_in(2) ? "W:W18,K27,32:B9-11" : ""},
            {"forced_capture", !random.one_in(4)}};
  }
  return {{"stage_one", random.one_in(3)},     {"fuse", random.below(4)},
          {"stay", random.one_in(2)},          {"dodge", random.one_in(2)},
          {"swap", random.one_in(2)},          {"return_after", random.below(3)},
          {"max_rounds", 1 + random.below(12)}};
}

json new_settings(const json& game, Random& random) {
  constexpr std::array paces{"relaxed", "normal", "fast", "manual", "instant", "instant"};
  json command{{"type", "configure"}, {"pace", random.pick(paces)}};
  if (random.one_in(2)) {
    command["options"] = new_options(game, random);
    command["size"] = random.one_in(4) ? json(10) : json(nullptr);
  }
  command["generated_names"] = random.one_in(8);
  command["bot_level"] = random.one_in(20) ? "better" : "simple";
  return command;
}

json new_correction(const json& position, Random& random) {
  const std::size_t pieces = position.is_null() ? 4 : position["squares"].size();
  json command{{"type", "correct"}, {"pieces", json::array()}};
  for (std::size_t edits = random.below(4); edits > 0; --edits) {
    command["pieces"].push_back({{"piece", random.below(pieces)},
                                 {"square", random.one_in(5) ? 0 : 1 + random.below(32)},
                                 {"king", random.one_in(4)}});
  }
  if (random.one_in(3)) {
    command["it"] = random.below(pieces);
  }
  return command;
}

const char* any_act(const json& room, Random& random) {
  constexpr std::array in_lobby{"start",   "start", "set_bots", "set_bots", "configure",
                                "shuffle", "place", "balance",  "to_lobby", "join"};
  constexpr std::array in_play{"skip",   "skip",      "skip",       "skip",       "skip",
                               "skip",   "undo",      "correct",    "correct",    "add_time",
                               "rename", "hand_over", "substitute", "give_floor", "configure"};
  constexpr std::array rare{"pause", "floor_check", "end_game", "remove", "reset_score", "undo"};
  if (!room["pause"].is_null() && random.one_in(2)) {
    return "resume";
  }
  if (random.one_in(8)) {
    return random.pick(rare);
  }
  return room["status"] == "playing" ? random.pick(in_play) : random.pick(in_lobby);
}

json all_orders(const TestClient& client, const json& captain, Random& random) {
  json orders = json::array();
  for (const json& seat : client.state["seats"]) {
    const json own = client.own(seat["id"].get<int>());
    if (seat.value("led_by", json{}) == captain && own.contains("choices")) {
      // The seat is no part of the command, which passes over it.
      orders.push_back({{"seat", seat["id"]},
                        {"piece", seat["piece"]},
                        {"choice", random.below(own["choices"].size())}});
    }
  }
  return orders;
}

json captains_command(const TestClient& client, const json& captain, Random& random) {
  const json& phase = client.state["phase"];
  json command{{"seat", captain},
               {"prompt", open_prompt(client)},
               {"what", random.one_in(5) ? "draw" : "take_back"},
               {"accept", random.one_in(2)},
               {"orders", all_orders(client, captain, random)}};
  if (random.one_in(40)) {
    command["type"] = "resign";
  } else if (random.one_in(8)) {
    command["type"] = client.state["room"].contains("proposal") ? "respond" : "propose";
  } else {
    const bool has_orders = !command["orders"].empty() && phase["question"] == "orders";
    command["type"] = has_orders ? "orders" : "ready";
  }
  return command;
}

}  // namespace

json any_seat(const TestClient& client, Random& random) {
  const json& seats = client.state["seats"];
  return seats.empty() ? json(1) : seats[random.below(seats.size())]["id"];
}

json open_prompt(const TestClient& client) {
  const json& phase = client.state["phase"];
  return phase.is_null() ? json(1) : phase["prompt"];
}

std::vector<json> captain_commands(const TestClient& client, Random& random) {
  std::vector<json> commands;
  int captains = 0;
  for (const json& seat : client.state["seats"]) {
    captains += seat.contains("captain") ? 1 : 0;
    if (seat.contains("captain") && !client.own(seat["id"].get<int>()).is_null()) {
      commands.push_back(captains_command(client, seat["id"], random));
    }
  }
  if (captains < client.state["room"]["settings"]["captains"]) {
    return {json{{"type", "join"}, {"captain", true}}};
  }
  // Its pieces answer as seats do.
  return !random.one_in(3) ? commands : std::vector<json>{};
}

json command_about_captains(const TestClient& client, Random& random) {
  constexpr std::array places{"floor", "table", "screens"};
  if (random.one_in(4)) {
    return {{"type", "configure"}, {"played_on", random.pick(places)}};
  }
  return {{"type", "appoint"}, {"seat", any_seat(client, random)}, {"captain", !random.one_in(4)}};
}

std::vector<json> player_commands(const TestClient& client, Random& random) {
  std::vector<json> commands;
  const json& you = client.state["you"];
  if (you.empty() || random.one_in(100)) {
    commands.push_back({{"type", "join"}, {"name", new_name(random)}});
  }
  if (random.one_in(30)) {
    commands.push_back({{"type", "ping"}, {"visible", random.one_in(2)}});
  }
  for (const json& own : you) {
    commands.push_back(seat_command(client, own, random));
  }
  return commands;
}

json referee_command(const TestClient& client, Random& random) {
  const std::string act = any_act(client.state["room"], random);
  if (act == "configure") {
    return new_settings(client.state["room"]["settings"]["game"], random);
  }
  if (act == "correct") {
    return new_correction(client.state["position"], random);
  }
  // A command passes over the fields that are not its own.
  return {{"type", act},
          {"seat", any_seat(client, random)},
          {"seats", {any_seat(client, random), any_seat(client, random)}},
          {"with", random.one_in(2) ? any_seat(client, random) : json(nullptr)},
          {"to", random.one_in(3) ? "dashboard" : "phone"},
          {"name", new_name(random)},
          {"side", any_side(random)},
          {"square", random.one_in(2) ? json(1 + random.below(32)) : json(nullptr)},
          {"per_side", 2 + random.below(4)},
          {"steps", 1 + random.below(3)},
          {"seconds", 1 + random.below(10)}};
}

}  // namespace livingboard::test
