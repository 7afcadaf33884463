#include "board/grid.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/json_reader.hpp"

namespace livingboard {
namespace {

constexpr Square square_at(int size, int row, int column) {
  const bool is_inside = row >= 0 && row < size && column >= 0 && column < size;
  return is_inside ? static_cast<Square>((((row * size) + column) / 2) + 1) : Square::none;
}

}  // namespace

template <int Size>
Grid Grid::of_size() {
  static constexpr Neighbours neighbours = [] {
    Neighbours table{};
    for (int row = 0; row < Size; ++row) {
      for (int column = 1 - (row % 2); column < Size; column += 2) {
        table[to_number(square_at(Size, row, column))] = {
            square_at(Size, row + 1, column + 1), square_at(Size, row + 1, column - 1),
            square_at(Size, row - 1, column + 1), square_at(Size, row - 1, column - 1)};
      }
    }
    return table;
  }();
  return Grid{Size, neighbours};
}

Grid Grid::small() {
  return of_size<6>();
}

Grid Grid::standard() {
  return of_size<8>();
}

Grid Grid::large() {
  return of_size<10>();
}

Grid Grid::fitting(int side_count) {
  return side_count <= standard().capacity() ? standard() : large();
}

std::optional<Grid> Grid::with_size(int size) {
  for (const Grid grid : {small(), standard(), large()}) {
    if (grid.size() == size) {
      return grid;
    }
  }
  return std::nullopt;
}

Grid Grid::read(JsonValue size) {
  const auto grid = with_size(size.as<int>());
  size.require(grid.has_value());
  return grid.value();
}

std::span<const Square> Grid::squares() const {
  static constexpr auto all = [] {
    std::array<Square, max_squares> numbered{};
    for (std::size_t index = 0; index < numbered.size(); ++index) {
      numbered[index] = static_cast<Square>(index + 1);
    }
    return numbered;
  }();
  return std::span{all}.first(square_count());
}

int Grid::column(Square square) const {
  return ((to_number(square) - 1) % (size_ / 2) * 2) + 1 - (row(square) % 2);
}

int Grid::distance(Square from, Square to) const {
  return std::max(std::abs(row(to) - row(from)), std::abs(column(to) - column(from)));
}

Square Grid::shifted(Square square, Side side, int forward, int left) const {
  const int facing = side == Side::red ? 1 : -1;
  return (forward + left) % 2 == 0
             ? square_at(size_, row(square) + (forward * facing), column(square) + (left * facing))
             : Square::none;
}

std::optional<Direction> Grid::direction(Square from, Square to, Side side) const {
  const int facing = side == Side::red ? 1 : -1;
  const int forward = (row(to) - row(from)) * facing;
  const int left = (column(to) - column(from)) * facing;
  if (forward == 0 || std::abs(forward) != std::abs(left)) {
    return std::nullopt;
  }
  if (forward > 0) {
    return left > 0 ? Direction::forward_left : Direction::forward_right;
  }
  return left > 0 ? Direction::back_left : Direction::back_right;
}

Square Grid::set_up_square(Side side, int rank) const {
  return static_cast<Square>(side == Side::red ? rank + 1 : square_count() - rank);
}

int Grid::set_up_rank(Side side, Square square) const {
  return side == Side::red ? to_number(square) - 1 : square_count() - to_number(square);
}

}  // namespace livingboard
