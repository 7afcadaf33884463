#pragma once

// How long each preset's games are between simple bots. A row has N, and the `brief` and `lengthy`
// that this prints, each as turns and rounds:
//
//   livingboard simulate --game enchanted --preset PRESET --players N --games 500 --json
//
// From 25 players on, the board is the large one.

#include <array>

#include "games/rules.hpp"

namespace livingboard::enchanted {

inline constexpr auto standard_lengths = std::to_array<MeasuredLengths>({
    {4, {{9, 0}, {25, 0}}},
    {8, {{19, 0}, {41, 0}}},
    {12, {{25, 0}, {52, 0}}},
    {16, {{28, 0}, {57, 0}}},
    {24, {{34, 0}, {66, 0}}},
    {25, {{44, 0}, {91, 0}}},
    {32, {{52, 0}, {97, 0}}},
    {40, {{60, 0}, {109, 0}}},
});

inline constexpr auto as_written_lengths = std::to_array<MeasuredLengths>({
    {4, {{10, 0}, {45, 0}}},
    {8, {{20, 0}, {58, 0}}},
    {12, {{26, 0}, {70, 0}}},
    {16, {{29, 0}, {71, 0}}},
    {24, {{34, 0}, {79, 0}}},
    {25, {{53, 0}, {123, 0}}},
    {32, {{60, 0}, {132, 0}}},
    {40, {{65, 0}, {142, 0}}},
});

inline constexpr auto everyone_plays_lengths = std::to_array<MeasuredLengths>({
    {4, {{56, 0}, {56, 0}}},
    {40, {{56, 0}, {56, 0}}},
});

}  // namespace livingboard::enchanted
