#include "pdn/start.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/parsing.hpp"

namespace livingboard::pdn {
namespace {

using Flaw = classic::FenFlaw::Kind;

constexpr int english = 21;

/// By the numbers of the PDN 3.0 standard's GameType tag.
constexpr auto other_games = std::to_array<std::pair<int, std::string_view>>({
    {0, "chess"},
    {1, "Chinese chess"},
    {20, "International draughts"},
    {22, "Italian draughts"},
    {23, "American pool checkers"},
    {24, "Spanish draughts"},
    {25, "Russian draughts"},
    {26, "Brazilian draughts"},
    {27, "Canadian draughts"},
    {28, "Portuguese draughts"},
    {29, "Czech draughts"},
    {30, "Turkish draughts"},
    {31, "Thai draughts"},
    {40, "Frisian draughts"},
    {41, "Spantsiretti draughts"},
    {50, "Othello"},
});

Result<Grid, Problem> grid_of(std::string_view game_type) {
  const auto fields = split(game_type, ',');
  const auto type = fields.empty() ? english : parse_count(fields.front());
  const auto grid =
      fields.size() > 2 ? Grid::with_size(parse_count(fields[2]).value_or(0)) : Grid::standard();
  if (type == english && grid) {
    return *grid;
  }
  const auto* const known =
      std::ranges::find(other_games, type, [](const auto& game) { return game.first; });
  return Problem{.cause = Fault::other_game,
                 .text = known == other_games.end() ? "GameType " + std::string{game_type}
                                                    : std::string{known->second}};
}

Problem looks_foreign(Sign sign, std::optional<int> square = {}) {
  return {
      .cause = Fault::other_game,
      .text = sign == Sign::high_squares ? "International draughts" : "another kind of draughts",
      .sign = sign,
      .square = square};
}

/// Elsewhere White moves first, from its front row: 21 to 24, or 31 to 35 on the large board.
std::optional<Problem> foreign_opening(const WrittenMove& first) {
  const auto goes = [&](int from, int to, int row) {
    const auto& squares = first.squares;
    return squares.size() == 2 && squares[0] >= from && squares[0] < from + row &&
           squares[1] >= to && squares[1] < to + row;
  };
  if (goes(31, 26, 5) && first.squares[0] > Grid::standard().square_count()) {
    return looks_foreign(Sign::high_squares, first.squares[0]);
  }
  if (goes(31, 26, 5)) {
    Problem problem = looks_foreign(Sign::white_first);
    problem.text = "International draughts";
    return problem;
  }
  return goes(21, 17, 4) ? std::optional{looks_foreign(Sign::white_first)} : std::nullopt;
}

/// As in `W:Wa1,Kc3:Bb6`.
bool has_lettered_squares(std::string_view fen) {
  const std::string small = lower_case(fen);
  return std::ranges::any_of(split(small, ':'), [](std::string_view field) {
    const auto squares = split(field.substr(1), ',');
    return !squares.empty() && std::ranges::all_of(squares, [](std::string_view square) {
      square.remove_prefix(square.starts_with('k') ? 1 : 0);
      return square.find_first_of("abcdefgh") == 0 && square.find_first_of("12345678") == 1;
    });
  });
}

std::optional<Problem> foreign_sign(const Record& record) {
  const std::string_view fen = record.tag("fen");
  if (has_lettered_squares(fen) || (!record.moves.empty() && record.moves.front().is_lettered)) {
    return looks_foreign(Sign::lettered_squares);
  }
  if (fen.empty()) {
    return record.moves.empty() ? std::nullopt : foreign_opening(record.moves.front());
  }
  const auto position = classic::parse_fen(fen);
  if (!position && position.error().kind == Flaw::off_board &&
      classic::parse_fen(fen, Grid::large())) {
    return looks_foreign(Sign::high_squares, position.error().square);
  }
  return std::nullopt;
}

}  // namespace

Result<classic::Position, Problem> start_of(const Record& record) {
  const std::string_view game_type = record.tag("gametype");
  if (auto foreign = game_type.empty() ? foreign_sign(record) : std::nullopt) {
    return std::move(*foreign);
  }
  const auto grid = grid_of(game_type);
  if (!grid) {
    return grid.error();
  }
  const std::string_view fen = record.tag("fen");
  if (fen.empty()) {
    return classic::Position{Board::set_up(*grid, {grid->capacity(), grid->capacity()})};
  }
  const auto position = classic::parse_fen(fen, *grid);
  if (position) {
    return *position;
  }
  return Problem{.cause = Fault::bad_position,
                 .text = std::string{fen},
                 .flaw = position.error().kind,
                 .square = position.error().square,
                 .side = position.error().side};
}

}  // namespace livingboard::pdn
