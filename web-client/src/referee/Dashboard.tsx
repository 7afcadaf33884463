import { useEffect, useState } from "preact/hooks";
import type { Command, ServerInfo } from "../generated/protocol";
import { armyNames } from "../shared/armies";
import type { RoomState } from "../shared/link/state";
import type { Room } from "../shared/link/useRoom";
import { publicOrigin } from "../shared/qr/origin";
import { useWakeLock } from "../shared/useWakeLock";
import { text } from "../text/referee";
import { DashboardContext, type SheetRequest } from "./context";
import "./dashboard.css";
import { Header } from "./Header";
import { Live } from "./live/Live";
import { useHistory } from "./live/useHistory";
import { Lobby } from "./lobby/Lobby";
import { OpenSheet } from "./OpenSheet";
import { Warning } from "./parts/Warning";
import { explainToReferee } from "./refusals";

interface Props {
  link: Room;
  state: RoomState;
  info: ServerInfo;
  refereeKey: string;
}

export function Dashboard({ link, state, info, refereeKey }: Props) {
  const { room } = state;
  const controls = useControls(link);
  const history = useHistory(state, link.status === "online");
  const address = publicOrigin(info.addresses, room.settings.address);
  const armies = armyNames(room.settings.options);
  const isSettingUp = room.status === "lobby" && room.pause !== "floor_check";

  useWakeLock();
  useEffect(() => scrollTo(0, 0), [room.status, isSettingUp]);

  const dashboard = { ...controls, state, info, link, refereeKey, address, armies, history };
  return (
    <DashboardContext.Provider value={dashboard}>
      <div class="dash" inert={controls.sheet !== null}>
        <Header />
        <div role="alert" class="dash-alert">
          {!room.saving && <Warning {...text.notSaved} />}
        </div>
        {isSettingUp ? <Lobby /> : <Live />}
      </div>
      {controls.sheet && <OpenSheet sheet={controls.sheet} />}
    </DashboardContext.Provider>
  );
}

/** The open sheet, and the latest refusal. A refusal lasts until the referee's next move. */
function useControls({ send }: Room) {
  const [sheet, setSheet] = useState<SheetRequest | null>(null);
  const [problem, setProblem] = useState<string | null>(null);

  const dismissProblem = () => setProblem(null);
  const show = (request: SheetRequest | null) => {
    dismissProblem();
    setSheet(request);
  };
  const close = () => show(null);
  const act = (command: Command) => {
    dismissProblem();
    return send(command).catch((error) => {
      setProblem(explainToReferee(error, command));
      return null;
    });
  };
  const actAndClose = async (command: Command) => {
    if (await act(command)) setSheet((current) => (current === sheet ? null : current));
  };
  return { sheet, open: show, close, problem, dismissProblem, act, actAndClose };
}
