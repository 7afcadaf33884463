#pragma once

// How long each preset's games are between simple bots. A row has N, and the `brief` and `lengthy`
// that this prints, each as turns and rounds:
//
//   livingboard simulate --game tag --preset PRESET --players N --games 500 --json
//
// From 25 players on, the board is the large one.

#include <array>

#include "games/rules.hpp"

namespace livingboard::tag {

inline constexpr auto standard_lengths = std::to_array<MeasuredLengths>({
    {4, {{7, 1}, {24, 7}}},
    {8, {{9, 7}, {16, 15}}},
    {12, {{8, 11}, {15, 20}}},
    {16, {{5, 14}, {13, 26}}},
    {24, {{2, 22}, {4, 42}}},
    {25, {{9, 20}, {21, 37}}},
    {32, {{5, 26}, {14, 46}}},
    {40, {{2, 35}, {5, 69}}},
});

inline constexpr auto everyone_plays_lengths = std::to_array<MeasuredLengths>({
    {4, {{0, 6}, {0, 11}}},
    {8, {{0, 13}, {0, 35}}},
    {12, {{0, 35}, {0, 35}}},
    {40, {{0, 35}, {0, 35}}},
});

}  // namespace livingboard::tag
