#include "protocol/commands.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "common/json_reader.hpp"

namespace livingboard {
namespace {

using namespace command;

constexpr std::size_t max_tokens = 16;
constexpr std::size_t max_address_length = 200;
constexpr int max_added_seconds = 600;
constexpr int max_minutes = 180;

std::string text_or_empty(JsonValue json, std::string_view name) {
  return json.optional<std::string>(name).value_or("");
}

SeatId seat_of(JsonValue json) {
  return json["seat"].as<SeatId>();
}

PromptId prompt_of(JsonValue json) {
  return json["prompt"].as<PromptId>();
}

OptionValues values_or_none(JsonValue json, std::string_view name) {
  const auto values = json.find(name);
  return values ? read_option_values(*values) : OptionValues{};
}

Any read_hello(JsonValue json) {
  Hello hello{.role = json["role"].as<Role>(), .key = text_or_empty(json, "key")};
  if (const auto tokens = json.find("tokens")) {
    hello.tokens = tokens->as<std::vector<std::string>>();
    tokens->require(hello.tokens.size() <= max_tokens);
  }
  if (const auto features = json.optional<std::vector<std::string>>("features")) {
    hello.features = {.walks = contains(*features, "walks"),
                      .taps = contains(*features, "taps"),
                      .guesses = contains(*features, "guesses")};
  }
  return hello;
}

Any read_ping(JsonValue json) {
  return Ping{json.optional<bool>("visible")};
}

Any read_join(JsonValue json) {
  return Join{text_or_empty(json, "name"), json.optional<Side>("side"),
              text_or_empty(json, "nonce"), json.optional<bool>("captain").value_or(false),
              json.optional<SeatId>("seat")};
}

Any read_claim(JsonValue json) {
  return Claim{json["ticket"].as<std::string>()};
}

Any read_walked(JsonValue json) {
  return Walked{json["walks"].as<std::vector<WalkId>>()};
}

Any read_wait_for(JsonValue json) {
  return WaitFor{seat_of(json), json["wait"].as<bool>()};
}

template <class Act>
Any read_seat_only(JsonValue json) {
  return ForSeat{seat_of(json), Act{}};
}

template <class Act>
Any read_seat_and_prompt(JsonValue json) {
  return ForSeat{seat_of(json), Act{prompt_of(json)}};
}

Any read_choose_side(JsonValue json) {
  return ForSeat{seat_of(json), ChooseSide{json["side"].as<Side>()}};
}

Any read_hand(JsonValue json) {
  return ForSeat{seat_of(json), Hand{prompt_of(json), json["up"].as<bool>()}};
}

Any read_answer(JsonValue json) {
  return ForSeat{seat_of(json), Answer{prompt_of(json), json["choice"].as<int>(),
                                       json.optional<Path>("after").value_or(Path{})}};
}

Any read_choices(JsonValue json) {
  return ForSeat{seat_of(json), ListChoices{prompt_of(json), json["after"].as<Path>()}};
}

Any read_guess(JsonValue json) {
  return ForSeat{seat_of(json), Guess{prompt_of(json), json["square"].as<Square>()}};
}

Any read_orders(JsonValue json) {
  Orders orders{prompt_of(json)};
  for (const JsonValue& order : json["orders"].items()) {
    orders.orders.push_back({order["piece"].as<PieceId>(), order["choice"].as<int>()});
  }
  return ForSeat{seat_of(json), std::move(orders)};
}

Any read_propose(JsonValue json) {
  return ForSeat{seat_of(json), Propose{prompt_of(json), json["what"].as<Proposed>()}};
}

Any read_respond(JsonValue json) {
  return ForSeat{seat_of(json), Respond{json["what"].as<Proposed>(), json["accept"].as<bool>()}};
}

template <class Act>
Any read_bare(JsonValue /*json*/) {
  return ForReferee{Act{}};
}

Any read_configure(JsonValue json) {
  return ForReferee{Configure::read(json)};
}

Any read_place(JsonValue json) {
  return ForReferee{Place{seat_of(json), json["side"].as<Side>(), json.optional<Square>("square")}};
}

Any read_rename(JsonValue json) {
  return ForReferee{Rename{seat_of(json), json["name"].as<std::string>()}};
}

Any read_remove(JsonValue json) {
  return ForReferee{Remove{json["seats"].as<std::vector<SeatId>>()}};
}

Any read_set_bots(JsonValue json) {
  return ForReferee{SetBots{static_cast<int>(json["per_side"].integer(0, max_pieces / 2))}};
}

Any read_skip(JsonValue json) {
  return ForReferee{Skip{json.optional<PromptId>("prompt"), json.optional<PhaseKind>("phase")}};
}

Any read_add_time(JsonValue json) {
  const auto total = json.optional<Duration::rep>("total_ms");
  return ForReferee{AddTime{static_cast<int>(json["seconds"].integer(1, max_added_seconds)),
                            total ? std::optional{Duration{*total}} : std::nullopt}};
}

Any read_resume(JsonValue json) {
  return ForReferee{Resume{json.optional<PauseId>("pause_id")}};
}

Any read_end_game(JsonValue json) {
  return ForReferee{EndGame{json.optional<int>("step")}};
}

Any read_give_floor(JsonValue json) {
  return ForReferee{GiveFloor{seat_of(json)}};
}

Any read_undo(JsonValue json) {
  const auto steps = json.find("steps");
  return ForReferee{
      Undo{steps ? static_cast<int>(steps->integer(1, std::numeric_limits<int>::max())) : 1,
           json.optional<int>("step")}};
}

Any read_correct(JsonValue json) {
  Correction correction{.it = json.optional<PieceId>("it"), .turn = json.optional<Side>("turn")};
  if (const auto pieces = json.find("pieces")) {
    for (const JsonValue& edit : pieces->items()) {
      correction.pieces.push_back({edit["piece"].as<PieceId>(), edit.optional<Square>("square"),
                                   edit.optional<bool>("king")});
    }
  }
  return ForReferee{Correct{std::move(correction), json.optional<int>("step")}};
}

Any read_substitute(JsonValue json) {
  return ForReferee{Substitute{seat_of(json), json.optional<SeatId>("with")}};
}

Any read_hand_over(JsonValue json) {
  const auto to = json["to"].as<Holder>();
  json["to"].require(to != Holder::bot);
  return ForReferee{HandOver{seat_of(json), to}};
}

Any read_appoint(JsonValue json) {
  return ForReferee{Appoint{seat_of(json), json["captain"].as<bool>()}};
}

Any read_enrol(JsonValue json) {
  Enrol enrol;
  for (const JsonValue& person : json["people"].items()) {
    enrol.people.push_back(
        {person["name"].as<std::string>(), person.optional<bool>("absent").value_or(false)});
  }
  json["people"].require(!enrol.people.empty());
  return ForReferee{std::move(enrol)};
}

Any read_set_absent(JsonValue json) {
  return ForReferee{SetAbsent{json["seats"].as<std::vector<SeatId>>(), json["absent"].as<bool>()}};
}

Any read_invite_helper(JsonValue json) {
  return ForReferee{InviteHelper{json["side"].as<Side>()}};
}

struct Reader {
  std::string_view type;
  Any (*read)(JsonValue json);
};

/// The most frequent first.
constexpr auto readers = std::to_array<Reader>({
    {"answer", read_answer},
    {"ping", read_ping},
    {"walked", read_walked},
    {"count", read_seat_and_prompt<Count>},
    {"hand", read_hand},
    {"ready", read_seat_only<Ready>},
    {"choices", read_choices},
    {"give_back", read_seat_and_prompt<GiveBack>},
    {"guess", read_guess},
    {"withdraw", read_seat_and_prompt<Withdraw>},
    {"orders", read_orders},
    {"resign", read_seat_only<Resign>},
    {"propose", read_propose},
    {"respond", read_respond},
    {"hello", read_hello},
    {"join", read_join},
    {"claim", read_claim},
    {"leave", read_seat_only<Leave>},
    {"choose_side", read_choose_side},
    {"wait_for", read_wait_for},
    {"configure", read_configure},
    {"place", read_place},
    {"shuffle", read_bare<Shuffle>},
    {"balance", read_bare<Balance>},
    {"rename", read_rename},
    {"remove", read_remove},
    {"set_bots", read_set_bots},
    {"start", read_bare<Start>},
    {"end_game", read_end_game},
    {"to_lobby", read_bare<ToLobby>},
    {"pause", read_bare<Pause>},
    {"floor_check", read_bare<FloorCheck>},
    {"resume", read_resume},
    {"skip", read_skip},
    {"add_time", read_add_time},
    {"give_floor", read_give_floor},
    {"undo", read_undo},
    {"correct", read_correct},
    {"substitute", read_substitute},
    {"hand_over", read_hand_over},
    {"appoint", read_appoint},
    {"enrol", read_enrol},
    {"set_absent", read_set_absent},
    {"invite_helper", read_invite_helper},
    {"reset_score", read_bare<ResetScore>},
    {"delete_room", read_bare<DeleteRoom>},
});

Result<Any> read_command(JsonValue json) {
  const auto type = json["type"].as<std::string>();
  const auto* const reader = std::ranges::find(readers, type, &Reader::type);
  json["type"].require(reader != readers.end());
  // The version comes first, since another version's hello may have another shape.
  if (type == "hello" && json["version"].as<int>() != protocol_version) {
    return Error{ErrorCode::bad_version, std::to_string(protocol_version)};
  }
  return reader->read(json);
}

}  // namespace

Configure Configure::read(JsonValue json) {
  Configure configure{.game = json.optional<std::string>("game"),
                      .preset = json.optional<std::string>("preset"),
                      .options = values_or_none(json, "options"),
                      .pace = json.optional<Pace>("pace"),
                      .times = values_or_none(json, "times"),
                      .bot_level = json.optional<std::string>("bot_level"),
                      .locked = json.optional<bool>("locked"),
                      .generated_names = json.optional<bool>("generated_names"),
                      .played_on = json.optional<PlayedOn>("played_on"),
                      .orders_by = json.optional<OrdersBy>("orders_by"),
                      .name = json.optional<std::string>("name"),
                      .keep = json.optional<bool>("keep"),
                      .rotate = json.optional<bool>("rotate"),
                      .guessing = json.optional<bool>("guessing"),
                      .pictures = json.optional<bool>("pictures")};
  if (json.has("size")) {
    const auto size = json.find("size");
    configure.grid.emplace(size ? std::optional{Grid::read(*size)} : std::nullopt);
  }
  if (json.has("address")) {
    const auto& address = configure.address.emplace(json.optional<std::string>("address"));
    if (address && address->size() > max_address_length) {
      json["address"].reject();
    }
  }
  if (const auto captains = json.find("captains")) {
    configure.captains = static_cast<int>(captains->integer(0, both_sides.size()));
  }
  if (const auto minutes = json.find("minutes")) {
    configure.minutes = static_cast<int>(minutes->integer(0, max_minutes));
  }
  return configure;
}

Request parse_request(std::string_view text, int max_depth) {
  std::optional<CommandId> id;
  const auto read = [&](JsonValue json) {
    id = json.optional<CommandId>("id");
    return read_command(json);
  };
  auto command = read_json(text, read, max_depth);
  if (!command) {
    return {id, command.error()};
  }
  return {id, std::move(*command)};
}

}  // namespace livingboard
