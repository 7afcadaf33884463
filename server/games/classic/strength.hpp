#pragma once

#include "board/board.hpp"

namespace livingboard::classic {

/// How far ahead `side` is, by its pieces and how far they have come, at about 100 for a man.
int lead_of(const Board& board, Side side);

/// The same with an eye for the home row, the centre and trades.
int appraisal(const Board& board, Side side);

}  // namespace livingboard::classic
