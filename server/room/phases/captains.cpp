#include "room/phases/captains.hpp"

#include <algorithm>

namespace livingboard {

CaptainsPart captains_part(const RoomState& state, const Phase& phase, const Seat& captain) {
  const PieceList asked = those_of(state.roster.pieces_of(captain.id),
                                   [&](PieceId piece) { return phase.asks(piece); });
  const PieceList awaited = phase.awaited();
  const auto has_answered = [&](PieceId piece) { return phase.has_answered(piece); };
  return {.is_asked = !asked.empty(),
          .is_done = !asked.empty() && std::ranges::all_of(asked, has_answered),
          .is_awaited = std::ranges::find_first_of(asked, awaited) != asked.end()};
}

bool is_veiled(const RoomState& state, const Conductor& conductor, const Seat& player) {
  const Phase* const phase = conductor.phase();
  if (state.settings.records(player)) {
    return phase != nullptr && conductor.prompt().manner == Manner::by_sides;
  }
  if (!player.is_captain || !state.captains_share_phone() ||
      (phase != nullptr && !is_hidden(conductor.prompt().manner))) {
    return false;
  }
  const auto has_the_phone = [&](Side side) {
    const CaptainsPart part = captains_part(state, *phase, *state.roster.captain(side));
    return part.is_asked && !part.is_done;
  };
  const auto* const holder =
      phase != nullptr ? std::ranges::find_if(both_sides, has_the_phone) : both_sides.end();
  return holder == both_sides.end() || *holder != player.side;
}

}  // namespace livingboard
