#include "hub/saved_room.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "common/json_reader.hpp"
#include "common/json_writer.hpp"
#include "common/parsing.hpp"
#include "common/text.hpp"

namespace livingboard {
namespace {

constexpr std::string_view saved_room_format = "livingboard-room";
constexpr int saved_room_version = 1;
/// No line that we write comes near it, and a line's tree takes many times its bytes.
constexpr std::size_t max_line_bytes = std::size_t{256} * 1024;

Error damaged() {
  return {ErrorCode::bad_message, "damaged"};
}

/// The steps that it takes to open the room.
std::span<const StepRecord> latest_of(std::span<const StepRecord> steps) {
  return steps.last(steps.empty() ? 0 : std::min(steps.back().index + 1, recent_steps));
}

std::string checksum_line(std::string_view text) {
  return R"({"checksum":")" + Digest::of(text).hex() + "\"}\n";
}

/// What comes before the checksum.
Result<std::string_view> checked_contents(std::string_view file) {
  const auto version =
      read_json(file.substr(0, std::min(file.find('\n'), max_line_bytes)), [](JsonValue head) {
        head.require(head["format"].as<std::string>() == saved_room_format);
        return head["version"].as<int>();
      });
  if (!version) {
    return Error{ErrorCode::bad_message, "format"};
  }
  if (*version > saved_room_version) {
    return Error{ErrorCode::bad_version};
  }
  const std::size_t size = file.size() - std::min(checksum_line({}).size(), file.size());
  if (file.substr(size) != checksum_line(file.substr(0, size))) {
    return damaged();
  }
  return file.substr(0, size);
}

/// Each step is a line for its frame and one for its state. They must follow on without a gap.
Result<std::vector<StepRecord>> read_step_lines(RoomCode code,
                                                std::span<const std::string_view> lines) {
  std::vector<StepRecord> steps;
  for (int game = 0, next = 0; lines.size() >= 2; lines = lines.subspan(2)) {
    const Status status = visit_json(lines[0], [&](JsonValue frame) {
      const int index = Step::read(frame["step"]).index;
      frame.require(frame.has("position") && (index == 0 || index == next) && index < max_steps);
      game += index == 0 ? 1 : 0;
      next = index + 1;
      steps.push_back({code, game, index, std::string{lines[0]}, std::string{lines[1]}});
    });
    if (!status) {
      return damaged();
    }
  }
  return lines.empty() ? Result<std::vector<StepRecord>>{std::move(steps)} : damaged();
}

/// A name is as a player could have typed it here.
Status check_name(const std::string& name, int max_length) {
  const auto clean = clean_name(name, max_length);
  if (!clean && clean.error().code == ErrorCode::name_too_long) {
    return clean.error();
  }
  return clean && *clean == name ? Status{Done{}} : damaged();
}

Status check_seats(const Roster& roster, const Limits& limits) {
  if (!roster.is_sound()) {
    return damaged();
  }
  // The names that a server makes up may be longer than a small limit.
  const int max_length = std::max(limits.name_length, Limits{}.name_length);
  for (const Seat& seat : roster.seats()) {
    Status status = check_name(seat.name, max_length);
    if (status && !seat.real_name.empty()) {
      status = check_name(seat.real_name, max_length);
    }
    if (!status) {
      return status;
    }
  }
  return Done{};
}

}  // namespace

std::string write_saved_room(RoomCode code, const StoredRoom& room, std::string_view tokens) {
  JsonWriter head;
  head.begin_object().field("format", saved_room_format).field("version", saved_room_version);
  head.field("code", code.text()).field("walking", room.is_walking).key("tokens").raw(tokens);
  std::string file = head.end_object().take() + '\n' + room.json + '\n';
  const std::size_t older = room.steps.size() - latest_of(room.steps).size();
  for (std::size_t place = 0; place < room.steps.size(); ++place) {
    const StepRecord& step = room.steps[place];
    file.append(step.frame).append("\n").append(place < older ? "null" : step.state).append("\n");
  }
  return file + checksum_line(file);
}

Result<SavedRoom> read_saved_room(std::string_view file, const RoomContext& context) {
  const auto contents = checked_contents(file);
  if (!contents) {
    return contents.error();
  }
  const auto lines = split(*contents, '\n');
  const auto is_long = [](std::string_view line) { return line.size() > max_line_bytes; };
  if (lines.size() < 2 || std::ranges::any_of(lines, is_long)) {
    return damaged();
  }
  const auto head = read_json(lines[0], [](JsonValue saved) {
    const auto code = RoomCode::parse(saved["code"].as<std::string>());
    saved.require(code.has_value());
    return WalkRecord{code.value(), saved["walking"].as<bool>()};
  });
  auto steps = head ? read_step_lines(head->code, std::span{lines}.subspan(2)) : damaged();
  if (!steps) {
    return steps.error();
  }
  const auto latest = latest_of(*steps);
  auto state = RoomState::load(
      head->code, {std::string{lines[1]}, {latest.begin(), latest.end()}, head->is_walking},
      context);
  if (!state || state->games != (latest.empty() ? 0 : latest.back().game) ||
      (state->match && !state->match->has_sound_history())) {
    return damaged();
  }
  if (const Status status = check_seats(state->roster, context.limits); !status) {
    return status.error();
  }
  return SavedRoom{std::move(*state), std::move(*steps)};
}

}  // namespace livingboard
