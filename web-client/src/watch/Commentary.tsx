import { RemarkLine } from "../shared/stage/RemarkLine";
import type { Bulletin } from "./news";

// More lines than this are set smaller, so that a busy round still fits a projector.
const MOST_LARGE_LINES = 5;

interface Props {
  news: Bulletin[];
  /** Otherwise a newer step is being played on the board. */
  fresh: boolean;
  walking: boolean;
}

/** The news, latest first. */
export function Commentary({ news, fresh, walking }: Props) {
  return (
    <div class="watch-news" role="log" aria-label={text.stage.commentary}>
      {news.map(({ key, digest, briefing }, age) => {
        const old = age > 0 || !fresh;
        const lines = briefing?.filter((line) => !line.isFleeting || (walking && !old)) ?? digest;
        return (
          <ul
            key={key}
            class={lines.length > MOST_LARGE_LINES ? "remarks remarks-many" : "remarks"}
          >
            {lines.map((remark, index) => (
              <RemarkLine key={index} remark={remark} old={old} />
            ))}
          </ul>
        );
      })}
    </div>
  );
}
