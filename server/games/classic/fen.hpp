#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "board/board.hpp"
#include "common/result.hpp"

namespace livingboard::classic {

struct Position {
  Board board;
  Side turn = Side::red;
};

/// Why a text is no position.
struct FenFlaw {
  enum class Kind : std::uint8_t { not_fen, off_board, shared_square, no_pieces, too_many_pieces };

  Kind kind = Kind::not_fen;
  /// As it is written.
  std::optional<int> square;
  std::optional<Side> side;
};

constexpr auto names_of(FenFlaw::Kind /*unused*/) {
  return name_list("not_fen", "off_board", "shared_square", "no_pieces", "too_many_pieces");
}

/// Reads PDN's form for a position, such as `B:W21,22,K30:B1-4`, where B is Red. A piece on its
/// far row is a king, since books leave out that K.
/// Red's pieces get the first ids, and each side's follow its order of setting up.
Result<Position, FenFlaw> parse_fen(std::string_view text, Grid grid = Grid::standard());

std::string to_fen(const Position& position);

}  // namespace livingboard::classic
