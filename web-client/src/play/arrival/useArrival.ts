import { useLayoutEffect, useState } from "preact/hooks";
import { linkTo } from "#host";
import type { Side } from "../../generated/protocol";
import { takeFromFragment } from "../../shared/address";
import { SIDES } from "../../shared/armies";
import type { RoomState } from "../../shared/link/state";
import type { Seats } from "../../shared/link/useSeats";
import { captainsOf } from "../captains";

/** The sides that anyone may still join as a captain. */
export function freeSides({ room, seats }: RoomState): Side[] {
  const taken = seats.filter(({ captain }) => captain).map(({ side }) => side);
  const hasPlace = taken.length < (room.settings.captains ?? 0);
  return hasPlace ? SIDES.filter((side) => !taken.includes(side)) : [];
}

function sidesInAddress(): Side[] {
  const wanted = takeFromFragment("side");
  return SIDES.filter((side) => wanted === side || wanted === "both");
}

/**
 * Takes the places that the address names, one after the other, and sends a device that holds only
 * players to the phone's page. Returns whether any of that is still under way.
 */
export function useArrival(code: string, { state, status, joining, join }: Seats): boolean {
  const [wanted, setWanted] = useState(sidesInAddress);
  const [invited, setInvited] = useState(wanted.length > 0);
  const captains = state ? captainsOf(state) : [];
  const isFree = status === "online" && !joining;

  useLayoutEffect(() => {
    if (!isFree) return;
    const [side, ...rest] = wanted.filter((side) => !captains.some((held) => held.side === side));
    if (side) join(undefined, side, true);
    else setInvited(false);
    if (wanted.length > 0) setWanted(rest);
  }, [isFree]);

  const isPlayer = captains.length === 0 && Boolean(state?.you.length);
  useLayoutEffect(() => {
    // Not before a ticket's token is kept.
    if (isPlayer && isFree && !invited) location.replace(linkTo(`/${code}`));
  }, [isPlayer, isFree, invited]);

  return invited || isPlayer;
}
