import { useEffect, useState } from "preact/hooks";
import { fetchServerInfo, linkTo } from "#host";
import { homeOf } from "../generated/games/home";
import { GAMES, type Game } from "../generated/games/list";
import type { ServerInfo } from "../generated/protocol";
import { ForOtherDevices } from "../shared/ForOtherDevices";
import { Icon } from "../shared/Icon";
import { LanguagePicker } from "../shared/LanguagePicker";
import { Lawn, Person } from "../shared/Lawn";
import { Logo } from "../shared/Logo";
import { load, save } from "../shared/storage";
import { JoinForm } from "./JoinForm";
import { OpenRoom } from "./OpenRoom";
import { StartForm } from "./StartForm";
import { YourRooms } from "./YourRooms";

function Stand() {
  return (
    <Lawn>
      <Person side="white" x={150} y={114} />
      <Person side="red" x={66} y={152} arms="raised" />
      <Person side="white" x={232} y={152} />
    </Lawn>
  );
}

export function Home() {
  const [game, setGame] = useState<Game>(
    () => GAMES.find((id) => id === load<string>("game", "")) ?? GAMES[0],
  );
  const [server, setServer] = useState<ServerInfo | null>(null);
  async function askServer() {
    const info = server ?? (await fetchServerInfo());
    setServer(info);
    return info;
  }
  useEffect(() => {
    // A failure here shows when someone tries to start, and the page asks again.
    askServer().catch(() => {});
  }, []);

  function choose(chosen: Game) {
    save("game", chosen);
    setGame(chosen);
  }
  const pictures = [{ ...text.home.how.stand, Picture: Stand }, ...(homeOf(game).pictures ?? [])];
  return (
    <>
      <header class="hero">
        <LanguagePicker named />
        <h1>
          <Logo />
          {text.common.product}
        </h1>
        <p class="hero-tagline">{text.home.tagline}</p>
        <p class="hero-pitch">{text.home.pitch}</p>
      </header>
      <main class="home">
        <div class="doors">
          <ForOtherDevices>
            <JoinForm />
          </ForOtherDevices>
          <StartForm {...{ game, server, askServer }} onGame={choose} />
        </div>
        <YourRooms />
        <section class="how">
          <h2>{text.home.how.title({ game: text.games[game].name })}</h2>
          <ol>
            {pictures.map(({ title, body, Picture }) => (
              <li key={title} class="card">
                <Picture />
                <h3>{title}</h3>
                <p>{body}</p>
              </li>
            ))}
          </ol>
        </section>
      </main>
      <footer class="extras">
        <a class="button" href={linkTo("/print")}>
          <Icon name="print" />
          {text.home.floorKit}
        </a>
        <a class="button" href={linkTo("/replay")}>
          <Icon name="play" />
          {text.home.replay}
        </a>
        <OpenRoom askServer={askServer} />
        {server?.has_one_page && (
          <a class="extras-wide" href="/livingboard.html" download>
            {text.home.onePage}
          </a>
        )}
      </footer>
    </>
  );
}
