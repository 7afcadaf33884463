#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include <boost/container/static_vector.hpp>

#include "board/grid.hpp"
#include "board/side.hpp"

namespace livingboard {

/// Pieces are people, so each keeps its id for a whole game, on the board or off it.
enum class PieceId : std::uint8_t {};

inline constexpr std::size_t max_pieces = 40;

struct Piece {
  Side side = Side::red;
  Square square = Square::none;
  bool king = false;

  bool is_in() const { return square != Square::none; }
  bool operator==(const Piece&) const = default;
};

using PieceList = boost::container::static_vector<PieceId, max_pieces>;

/// Squares in the order of a walk. The longest jumps every opponent.
using Path = boost::container::static_vector<Square, max_pieces / 2>;

template <class Value>
class PerPiece {
 public:
  Value& operator[](PieceId piece) { return values_[to_number(piece)]; }
  const Value& operator[](PieceId piece) const { return values_[to_number(piece)]; }

  bool operator==(const PerPiece&) const = default;

 private:
  std::array<Value, max_pieces> values_{};
};

/// The pieces that pass `test`, in the same order.
template <class Test>
PieceList those_of(PieceList pieces, const Test& test) {
  const auto fails = [&](PieceId piece) { return !test(piece); };
  pieces.erase(std::remove_if(pieces.begin(), pieces.end(), fails), pieces.end());
  return pieces;
}

template <class Items, class Item>
bool contains(const Items& items, const Item& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

/// Takes every `item` out of a list, keeping the order of the rest.
template <class Items, class Item>
void remove_from(Items& items, const Item& item) {
  items.erase(std::remove(items.begin(), items.end(), item), items.end());
}

}  // namespace livingboard
