import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { linkTo } from "#host";
import { replayOf } from "../generated/games/replay";
import { stageOf } from "../generated/games/stage";
import type { Replay } from "../generated/protocol";
import { commentary } from "../shared/commentary";
import { type FullFrame, withPlayers } from "../shared/frames";
import { LanguagePicker } from "../shared/LanguagePicker";
import { featsOf } from "../shared/result";
import { RevealBoard } from "../shared/reveal/RevealBoard";
import { useReveal } from "../shared/reveal/useReveal";
import { RemarkLine } from "../shared/stage/RemarkLine";
import { Scoreboard } from "../shared/stage/Scoreboard";
import { Stage } from "../shared/stage/Stage";
import { Tally } from "../shared/stage/Tally";
import { Controls } from "./Controls";
import { MoveList } from "./MoveList";
import { usePlayhead } from "./usePlayhead";

// How long a step stands, after its reveal, while the replay plays by itself.
const REST_MS = 1200;

interface Props {
  replay: Replay;
  title: string;
  /** Whether the address leads back to this replay, and so should hold the step. */
  linked: boolean;
  tools: (step: number) => ComponentChildren;
}

/** One game, step by step. */
export function Viewer({ replay, title, linked, tools }: Props) {
  const frames = useMemo(() => withPlayers(replay), [replay]);
  const playhead = usePlayhead(frames.length - 1, linked);
  const frame = frames[playhead.step] ?? { players: [], ...replay.frames[0] };
  const { step, position, players } = frame;
  const { options } = replay;
  const { Gauge, SetUp } = stageOf(replay.game);
  const reveal = useReveal(step, position, players, options);
  const isRecord = players.every(({ name }) => name === "");

  const resting = playhead.playing && reveal.stage === "settled";
  useEffect(() => {
    if (resting) {
      const timer = setTimeout(playhead.advance, REST_MS);
      return () => clearTimeout(timer);
    }
  }, [resting, playhead.step]);

  return (
    <Stage
      class="replay"
      head={
        <>
          <div class="replay-title">
            <h1>{title}</h1>
            <p>{text.replay.step({ step: playhead.step, last: playhead.last })}</p>
          </div>
          <Scoreboard {...{ position, players, options }} />
        </>
      }
      board={
        position.setting_up && SetUp ? (
          <SetUp {...{ position, players, options }} />
        ) : (
          <RevealBoard
            size={position.size}
            pieces={reveal.pieces}
            trails
            {...{ reveal, players, options }}
          />
        )
      }
    >
      <Controls playhead={playhead} />
      {Gauge && <Gauge position={position} players={players} />}
      {isRecord ? (
        <MoveList replay={replay} playhead={playhead} />
      ) : (
        <Story frame={frame} replay={replay} />
      )}
      <div class="replay-tools">
        {tools(playhead.step)}
        <div class="replay-last">
          <a class="button small" href={linkTo("/")}>
            {text.common.start}
          </a>
          <LanguagePicker />
        </div>
      </div>
    </Stage>
  );
}

function Story({ frame, replay: { game, options } }: { frame: FullFrame; replay: Replay }) {
  const { step, position, players } = frame;
  const { Spotlight } = stageOf(game);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what has the focus
    <section class="replay-story" aria-label={text.stage.commentary} tabIndex={0}>
      {Spotlight && <Spotlight {...frame} options={options} />}
      <ul class="remarks" aria-live="polite">
        {commentary(step, position, players, options).map((remark, index) => (
          <RemarkLine key={index} remark={remark} />
        ))}
      </ul>
      {position.result && (
        <Tally feats={featsOf(position.result, players)} {...{ game, options, position }} />
      )}
    </section>
  );
}

/** The game's own kind of file, if it has one. */
export function OtherFormat(props: { replay: Replay; name: string }) {
  const { Download } = replayOf(props.replay.game);
  return Download ? <Download {...props} /> : null;
}
