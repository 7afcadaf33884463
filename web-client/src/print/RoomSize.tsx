import { useEffect, useState } from "preact/hooks";
import type { BoardSize } from "../generated/protocol";
import { Alert } from "../shared/Alert";
import { useRoom } from "../shared/link/useRoom";
import { explain } from "../shared/refusal";
import type { PosterRoom } from "./usePosterRoom";

interface Props {
  posterRoom: PosterRoom;
  size: BoardSize;
  pictures: boolean;
  /** How often a floor has been printed, or a room made for one. */
  commitments: number;
}

/** Holds the room to the board and the cards that are printed, and says whether it does. */
export function RoomSize({ posterRoom, size, pictures, commitments }: Props) {
  const { room, refereeKey } = posterRoom;
  const [handled, setHandled] = useState(0);
  const [problem, setProblem] = useState<string | null>(null);
  const isFixed = room?.settings.size === size;
  const promise = refereeKey
    ? text.print.floor.willFix({ size })
    : text.print.floor.cannotFix({ size });

  function finish(failure: string | null) {
    setHandled(commitments);
    setProblem(failure && `${failure} ${text.print.floor.cannotFix({ size })}`);
    posterRoom.refresh();
  }

  return (
    <div>
      <p class="kit-help" role="status">
        {isFixed ? text.print.floor.fixed({ size }) : promise}
      </p>
      {!isFixed && <Alert sentence={problem} />}
      {room && refereeKey && handled < commitments && (
        <Configure
          key={commitments}
          code={room.code}
          {...{ refereeKey, size, pictures }}
          onDone={finish}
        />
      )}
    </div>
  );
}

interface ConfigureProps {
  code: string;
  refereeKey: string;
  size: BoardSize;
  pictures: boolean;
  onDone: (failure: string | null) => void;
}

/** Is the room's referee for one command. An open kit must not pass for a dashboard. */
function Configure({ code, refereeKey, size, pictures, onDone }: ConfigureProps) {
  const { status, refusal, send } = useRoom(code, () => ({ role: "referee", key: refereeKey }));
  useEffect(() => {
    if (status === "online") {
      send({ type: "configure", size, pictures }).then(
        () => onDone(null),
        (error) => onDone(explain(error)),
      );
    } else if (status === "ended") {
      onDone(explain(refusal));
    }
  }, [status]);
  return null;
}
