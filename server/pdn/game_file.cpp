#include "pdn/game_file.hpp"

#include <tuple>

#include "common/json_writer.hpp"
#include "common/text.hpp"
#include "games/classic/rules.hpp"
#include "match/match.hpp"
#include "pdn/encoding.hpp"

namespace livingboard::pdn {
namespace {

constexpr std::size_t max_games_in_viewer = 20'000;
constexpr int max_tag_length = 200;

/// PDN writes question marks for what is not known.
std::string known(const Record& record, std::string_view tag) {
  const auto text = clean_name(record.tag(tag), max_tag_length);
  return text && text->find_first_not_of("?.") != std::string::npos ? *text : "";
}

/// In English draughts the first figure is that of Black, who is our Red.
std::optional<Winner> winner_in(std::string_view result) {
  if (result == "1-0" || result == "2-0") {
    return Winner::red;
  }
  if (result == "0-1" || result == "0-2") {
    return Winner::white;
  }
  const bool is_draw = result == "1/2-1/2" || result == "½-½" || result == "1-1";
  return is_draw ? std::optional{Winner::draw} : std::nullopt;
}

Heading heading_of(const Record& record) {
  const auto tagged = winner_in(record.tag("result"));
  return {.event = known(record, "event"),
          .date = known(record, "date"),
          .players = {known(record, record.tags.contains("black") ? "black" : "red"),
                      known(record, "white")},
          .result = tagged ? tagged : winner_in(record.result)};
}

void write_heading(JsonWriter& json, const Heading& heading) {
  json.begin_object().field_if_set("event", heading.event).field_if_set("date", heading.date);
  json.field_if_set("red", heading.players.red).field_if_set("white", heading.players.white);
  json.field_if_set("result", heading.result).end_object();
}

std::string contents_json(const Contents& contents) {
  JsonWriter json;
  contents.describe(json.begin_object());
  json.key("headings").begin_array();
  for (const Heading& heading : contents.headings) {
    write_heading(json, heading);
  }
  return json.end_array().end_object().take();
}

Result<std::string> replay_of(const Record& record, int number) {
  const Review reviewed = review(record);
  if (!reviewed.start) {
    return Error{ErrorCode::not_found};
  }
  Opening opening{std::make_unique<classic::ClassicGame>(*reviewed.start, reviewed.options),
                  starting_events(reviewed.start->board)};
  // The pieces have no names: those of the two players are in the heading.
  const Credits nobody{std::vector<Player>(reviewed.start->board.pieces().size())};
  Match match{
      {&classic::rules(), reviewed.options, number, nobody}, std::move(opening), PromptId{}};
  for (const Answer& move : reviewed.moves) {
    std::ignore = *match.play({&move, 1}, PromptId{});
  }

  JsonWriter json;
  begin_replay(json);
  json.field("game", match.rules().id).field("options", match.options());
  write_heading(json.key("heading"), heading_of(record));
  json.key("frames").begin_array();
  for (const auto& frame : match.take_frames()) {
    describe(json.begin_object(), *frame);
    json.end_object();
  }
  return json.end_array().end_object().take();
}

}  // namespace

void Contents::describe(JsonWriter& json) const {
  json.field("games", headings.size()).field("legal", headings.size() - problems.size());
  json.key("problems").begin_array();
  for (const auto& [game, problem] : problems) {
    json.begin_object().field("game", game).field("cause", problem.cause);
    json.field_if_set("ply", problem.ply).field(problem.ply > 0 ? "move" : "detail", problem.text);
    json.field_if_set("reason", problem.sign).field_if_set("reason", problem.flaw);
    json.field_if_set("square", problem.square).field_if_set("side", problem.side).end_object();
  }
  json.end_array();
}

Result<Contents> survey(std::string_view bytes, std::size_t max_games) {
  const std::string text = to_utf8(bytes);
  Contents contents;
  for (Reader reader{text}; const auto record = reader.next();) {
    if (contents.headings.size() == max_games) {
      return Error{ErrorCode::too_large, "games"};
    }
    contents.headings.push_back(heading_of(*record));
    if (auto problem = review(*record).problem) {
      contents.problems.emplace_back(static_cast<int>(contents.headings.size()), *problem);
    }
  }
  return contents;
}

Result<std::string> open_game_file(std::string_view bytes, int game) {
  if (game == 0) {
    const auto contents = survey(bytes, max_games_in_viewer);
    return contents ? Result<std::string>{contents_json(*contents)} : contents.error();
  }
  const std::string text = to_utf8(bytes);
  int number = 0;
  for (Reader reader{text}; const auto record = reader.next();) {
    if (++number == game) {
      return replay_of(*record, number);
    }
  }
  return Error{ErrorCode::not_found};
}

}  // namespace livingboard::pdn
