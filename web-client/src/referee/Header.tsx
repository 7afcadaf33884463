import { linkTo } from "#host";
import type { RoomView } from "../generated/protocol";
import { LanguagePicker } from "../shared/LanguagePicker";
import { Logo } from "../shared/Logo";
import { SideMark } from "../shared/SideMark";
import { wordSeries } from "../shared/stage/Scoreboard";
import { useDashboard } from "./context";
import { Glyph } from "./parts/Glyph";

export function Header() {
  const { state, open } = useDashboard();
  const { code, games, score, settings } = state.room;
  return (
    <header class="dash-header">
      <h1>
        <span class="dash-product">
          <Logo /> {text.common.product}
        </span>{" "}
        <span class="dash-role">{text.referee.role}</span> <span class="dash-code">{code}</span>
        {settings.name && <bdi class="dash-name dash-wide-only">{settings.name}</bdi>}
      </h1>
      {games > 0 && <Score score={score} />}
      <a
        class="button small dash-wide-only"
        href={linkTo(`/${code}/watch`)}
        target="_blank"
        rel="noopener"
      >
        <Glyph name="screen" />
        {text.referee.menu.watch}
      </a>
      <span class="dash-wide-only">
        <LanguagePicker />
      </span>
      <button type="button" class="button small" onClick={() => open({ kind: "menu" })}>
        <Glyph name="menu" />
        {text.referee.menu.open}
      </button>
    </header>
  );
}

function Score({ score }: { score: RoomView["score"] }) {
  const { state, armies } = useDashboard();
  const { red, white, draws } = score;
  return (
    <div class="dash-score" role="img" aria-label={wordSeries(score, state.room.settings.options)}>
      <SideMark side="red" />
      <small class="dash-wide-only">{armies.red}</small>
      <span>
        {red} : {white}
      </span>
      <small class="dash-wide-only">{armies.white}</small>
      <SideMark side="white" />
      {draws > 0 && <small class="dash-wide-only">{text.referee.draws({ draws })}</small>}
    </div>
  );
}
