import type { SeatView } from "../generated/protocol";

const plain = (name: string) =>
  name
    .trim()
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");

const isFree = ({ holder }: SeatView) => holder === "dashboard";

/** The listed seat that a typed name means, if it is still to be had. */
export const listedAs = (typed: string, listed: SeatView[]) =>
  listed.find((seat) => isFree(seat) && plain(seat.name) === plain(typed));

interface Props {
  listed: SeatView[];
  /** Only names that hold these letters show. */
  typed: string;
  onPick(seat: SeatView): void;
}

/** A name that is taken keeps its place, so that no other slides under a finger. */
export function ClassList({ listed, typed, onPick }: Props) {
  const shown = listed
    .filter(({ name }) => plain(name).includes(plain(typed)))
    .sort((a, b) => a.name.localeCompare(b.name, text.language, { numeric: true }));
  return (
    <div class="class-list">
      {shown.map((seat) => (
        <button
          key={seat.id}
          type="button"
          class="button"
          disabled={!isFree(seat)}
          onClick={() => onPick(seat)}
        >
          <bdi>{seat.name}</bdi>
        </button>
      ))}
    </div>
  );
}
