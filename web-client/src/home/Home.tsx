import { useState } from "preact/hooks";
import { Icon } from "../shared/Icon";
import { Logo } from "../shared/Logo";
import { HostForm, JoinForm } from "./Forms";
import { type Game, PICTURES } from "./Pictures";
import { YourRooms } from "./YourRooms";

export function Home() {
  const [game, setGame] = useState<Game>("tag");
  return (
    <>
      <header class="hero">
        <h1>
          <Logo />
          {text.common.product}
        </h1>
        <p class="hero-tagline">{text.home.tagline}</p>
        <p class="hero-pitch">{text.home.pitch}</p>
      </header>
      <main class="home">
        <div class="doors">
          <JoinForm />
          <HostForm game={game} onGame={setGame} />
        </div>
        <YourRooms />
        <section class="how">
          <h2>{text.home.how.title({ game: text.home.games[game].name })}</h2>
          <ol>
            {PICTURES[game].map(({ topic, Picture }) => (
              <li key={topic} class="card">
                <Picture />
                <h3>{text.home.how[topic].title}</h3>
                <p>{text.home.how[topic].body}</p>
              </li>
            ))}
          </ol>
        </section>
      </main>
      <footer class="extras">
        <a class="button" href="/print">
          <Icon name="print" />
          {text.home.floorKit}
        </a>
        <a class="button" href="/replay">
          <Icon name="play" />
          {text.home.replay}
        </a>
      </footer>
    </>
  );
}
