import { useEffect } from "preact/hooks";
import { hostWords } from "#host";
import type { ServerInfo } from "../generated/protocol";
import { armyNames } from "../shared/armies";
import type { RoomState } from "../shared/link/state";
import type { Room } from "../shared/link/useRoom";
import { publicOrigin } from "../shared/qr/origin";
import { remembers } from "../shared/storage";
import { useWakeLock } from "../shared/useWakeLock";
import { DashboardContext } from "./context";
import "./dashboard.css";
import { Header } from "./Header";
import { Live } from "./live/Live";
import { useHistory } from "./live/useHistory";
import { Lobby } from "./lobby/Lobby";
import { OpenSheet } from "./OpenSheet";
import { Warning } from "./parts/Warning";
import { Recording } from "./record/Recording";
import { usePointing } from "./record/usePointing";
import { useControls } from "./useControls";

interface Props {
  link: Room;
  state: RoomState;
  info: ServerInfo;
  refereeKey: string;
}

export function Dashboard({ link, state, info, refereeKey }: Props) {
  const { room, position } = state;
  const controls = useControls(link, state);
  const history = useHistory(state, link.status === "online");
  const address = publicOrigin(info.addresses, room.settings.address);
  const armies = armyNames(room.settings.options);
  const isSettingUp = room.status === "lobby" && room.pause !== "floor_check";
  const isCovered = controls.sheet !== null || controls.question !== null;
  const forgets = info.forgets || !remembers();
  const isRecording = usePointing(room) && position !== null;

  useWakeLock();
  useEffect(() => scrollTo(0, 0), [room.status, isSettingUp]);

  const dashboard = { ...controls, state, info, link, refereeKey, address, armies, history };
  return (
    <DashboardContext.Provider value={dashboard}>
      <div class={isRecording ? "dash dash-recording" : "dash"} inert={isCovered}>
        <Header />
        <div role="alert" class="dash-alert">
          {!room.saving && <Warning {...hostWords().notSaved} />}
          {isSettingUp && forgets && <Warning {...hostWords().notRemembered} />}
        </div>
        {isRecording ? <Recording position={position} /> : isSettingUp ? <Lobby /> : <Live />}
      </div>
      {isCovered && <OpenSheet />}
    </DashboardContext.Provider>
  );
}
