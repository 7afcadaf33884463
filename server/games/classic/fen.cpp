#include "games/classic/fen.hpp"

#include <cctype>
#include <map>

#include "common/parsing.hpp"

namespace livingboard::classic {
namespace {

using Flaw = FenFlaw::Kind;
using Pieces = std::map<int, Piece>;

/// In capitals, without spaces, quotes or the closing full stop.
std::string squeezed(std::string_view text) {
  std::string kept = upper_case(text);
  std::erase_if(kept, [](unsigned char letter) {
    return std::isspace(letter) != 0 || letter == '"' || letter == '.';
  });
  return kept;
}

std::optional<Side> side_of(char letter) {
  if (letter == 'B' || letter == 'R') {
    return Side::red;
  }
  return letter == 'W' ? std::optional{Side::white} : std::nullopt;
}

/// Adds one square or a range of them, with K for kings.
Result<Done, FenFlaw> add_pieces(std::string_view item, Side side, Grid grid, Pieces& pieces) {
  const bool king = item.starts_with('K');
  item.remove_prefix(king ? 1 : 0);
  const std::size_t dash = item.find('-');
  const auto first = parse_count(item.substr(0, dash));
  const auto last = dash == std::string_view::npos ? first : parse_count(item.substr(dash + 1));
  if (!first || !last || *first > *last) {
    return FenFlaw{};
  }
  if (*first < 1 || *last > grid.square_count()) {
    return FenFlaw{Flaw::off_board, *first < 1 ? first : last};
  }
  for (int number = *first; number <= *last; ++number) {
    const auto square = static_cast<Square>(number);
    const Piece piece{side, square, king || grid.is_far_row(square, side)};
    if (!pieces.emplace(number, piece).second) {
      return FenFlaw{Flaw::shared_square, number};
    }
  }
  return Done{};
}

Result<Board, FenFlaw> to_board(const Pieces& pieces, Grid grid) {
  Board board{grid};
  for (const Side side : both_sides) {
    for (int rank = 0; rank < grid.square_count(); ++rank) {
      const auto found = pieces.find(to_number(grid.set_up_square(side, rank)));
      if (found != pieces.end() && found->second.side == side) {
        board.add(found->second);
      }
    }
    if (board.count(side) == 0 || board.count(side) > grid.capacity()) {
      return FenFlaw{.kind = board.count(side) == 0 ? Flaw::no_pieces : Flaw::too_many_pieces,
                     .side = side};
    }
  }
  return board;
}

}  // namespace

Result<Position, FenFlaw> parse_fen(std::string_view text, Grid grid) {
  std::string fen = squeezed(text);
  // People paste the whole tag.
  if (fen.starts_with("[FEN") && fen.ends_with(']')) {
    fen = fen.substr(4, fen.size() - 5);
  }
  const auto fields = split(fen, ':');
  const bool has_turn = !fields.empty() && fields.front().size() == 1;
  const auto turn = has_turn ? side_of(fields.front().front()) : std::nullopt;
  if (!turn) {
    return FenFlaw{};
  }
  Pieces pieces;
  for (const std::string_view field : std::span{fields}.subspan(1)) {
    // Some programs add their counts of half moves and full moves.
    if (field.starts_with('H') || field.starts_with('F')) {
      continue;
    }
    const auto side = side_of(field.front());
    if (!side) {
      return FenFlaw{};
    }
    for (const std::string_view item : split(field.substr(1), ',')) {
      if (const auto added = add_pieces(item, *side, grid, pieces); !added) {
        return added.error();
      }
    }
  }
  const auto board = to_board(pieces, grid);
  if (!board) {
    return board.error();
  }
  return Position{*board, *turn};
}

std::string to_fen(const Position& position) {
  const Board& board = position.board;
  std::string fen = position.turn == Side::red ? "B" : "W";
  for (const Side side : {Side::white, Side::red}) {
    std::string_view before = side == Side::red ? ":B" : ":W";
    for (const Square square : board.grid().squares()) {
      if (const auto piece = board.at(square); piece && board[*piece].side == side) {
        fen.append(before).append(board[*piece].king ? "K" : "");
        fen += std::to_string(to_number(square));
        before = ",";
      }
    }
  }
  return fen;
}

}  // namespace livingboard::classic
