#include "games/classic/rules.hpp"

#include <array>

#include "common/json_writer.hpp"
#include "games/classic/classic_game.hpp"
#include "games/rulings.hpp"

namespace livingboard::classic {
namespace {

std::string tidy_fen(JsonValue wish) {
  const auto text = wish.as<std::string>();
  if (text.find_first_not_of(' ') == std::string::npos) {
    return to_json("");
  }
  const auto position = parse_fen(text);
  wish.require(position &&
               !Turn{position->board, position->turn, /*forced_capture=*/false}.movers().empty());
  return to_json(to_fen(*position));
}

constexpr std::array option_specs{
    flag_option("forced_capture", true),
    flag_option("draws", true),
    data_option("fen", R"("")", tidy_fen),
};

std::optional<Position> given_position(const Options& options) {
  return options.data("fen", [](JsonValue fen) {
    const auto position = parse_fen(fen.as<std::string>());
    return position ? std::optional{*position} : std::nullopt;
  });
}

Lineup lineup(const Options& options) {
  const auto position = given_position(options);
  if (!position) {
    return {};
  }
  const Board& board = position->board;
  PerSide<std::vector<Square>> squares;
  for (const PieceId piece : board.pieces()) {
    squares[board[piece].side].push_back(board[piece].square);
  }
  return {.grid = board.grid(), .squares = std::move(squares)};
}

Opening start(const Setup& setup) {
  const auto given = given_position(setup.options);
  const Position position = given ? *given : Position{Board::set_up(setup.grid, setup.counts)};
  return {std::make_unique<ClassicGame>(position, setup.options), starting_events(position.board)};
}

std::unique_ptr<Game> load(JsonValue saved, const Options& options) {
  return std::make_unique<ClassicGame>(saved, options);
}

Ruling adjudicate(JsonValue request) {
  const JsonValue position = request["position"];
  const auto board = read_board(position, read_grid(request));
  if (!board) {
    return board.error();
  }
  const ClassicGame game{Position{*board, position["turn"].as<Side>()}, Options{option_specs}};
  std::vector<Board> successors;
  for (const PieceId piece : game.prompt().asked) {
    for (const Choice& move : game.choices(piece)) {
      Board after = *board;
      Events unread;
      make_move(after, piece, move, unread);
      if (!contains(successors, after)) {
        successors.push_back(after);
      }
    }
  }
  JsonWriter json;
  json.begin_object().key("successors").begin_array();
  for (const Board& after : successors) {
    write_squares(json.begin_object(), after);
    json.field("turn", opponent(game.position().turn)).end_object();
  }
  return json.end_array().end_object().take();
}

}  // namespace

const Rules& rules() {
  static const Rules classic{.id = "classic",
                             .options = option_specs,
                             .lineup = lineup,
                             .start = start,
                             .load = load,
                             .adjudicate = adjudicate};
  return classic;
}

}  // namespace livingboard::classic
