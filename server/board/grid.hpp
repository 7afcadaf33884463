#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "board/side.hpp"
#include "common/enum.hpp"

namespace livingboard {

class JsonValue;

/// A dark square, by the number that is on the floor. `none` is off the board.
enum class Square : std::uint8_t { none };

inline constexpr int max_squares = 50;

/// As seen by a person who faces their far row.
enum class Direction : std::uint8_t { forward_left, forward_right, back_left, back_right };

constexpr auto names_of(Direction /*unused*/) {
  return name_list("forward_left", "forward_right", "back_left", "back_right");
}

inline constexpr std::array all_directions{Direction::forward_left, Direction::forward_right,
                                           Direction::back_left, Direction::back_right};

/// The geometry of an empty board. Row 0 is Red's home row, and holds square 1.
class Grid {
 public:
  static Grid small();
  static Grid standard();
  static Grid large();
  /// The standard one if it has room for so many pieces of one side, or else the large one.
  static Grid fitting(int side_count);
  /// Empty unless `size` is 6, 8 or 10.
  static std::optional<Grid> with_size(int size);
  /// From a size, which must be 6, 8 or 10.
  static Grid read(JsonValue size);

  int size() const { return size_; }
  int square_count() const { return size_ * size_ / 2; }
  /// The most pieces that a side may have.
  int capacity() const { return (square_count() - size_) / 2; }

  /// By rising number.
  std::span<const Square> squares() const;

  bool contains(Square square) const {
    return square != Square::none && to_number(square) <= square_count();
  }
  int row(Square square) const { return (to_number(square) - 1) / (size_ / 2); }
  int column(Square square) const;

  /// How many rows `square` is from the side's home row.
  int progress(Square square, Side side) const {
    return side == Side::red ? row(square) : size_ - 1 - row(square);
  }
  bool is_far_row(Square square, Side side) const { return progress(square, side) == size_ - 1; }

  /// The larger of the differences in row and in column.
  int distance(Square from, Square to) const;

  /// The adjacent square, or `none`. Nothing is adjacent to `none`.
  Square neighbour(Square square, Side side, Direction direction) const {
    const int way = to_number(direction);
    return (*neighbours_)[to_number(square)][side == Side::red ? way : 3 - way];
  }

  /// The square so many rows forward and columns to the left; `none` if light or off the board.
  Square shifted(Square square, Side side, int forward, int left) const;

  /// Empty unless the two lie on one diagonal.
  std::optional<Direction> direction(Square from, Square to, Side side) const;

  /// The square that a side fills `rank`-th, from 0, when it sets up.
  Square set_up_square(Side side, int rank) const;
  /// The inverse of `set_up_square`.
  int set_up_rank(Side side, Square square) const;

  bool operator==(const Grid&) const = default;

 private:
  /// By square, then by direction as Red sees it. White sees the same list backward.
  using Neighbours = std::array<std::array<Square, all_directions.size()>, max_squares + 1>;

  template <int Size>
  static Grid of_size();

  Grid(int size, const Neighbours& neighbours) : size_(size), neighbours_(&neighbours) {}

  int size_;
  const Neighbours* neighbours_;
};

}  // namespace livingboard
