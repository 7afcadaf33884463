import { RemarkLine } from "../shared/stage/RemarkLine";
import type { Bulletin } from "./news";

// More lines than this are set smaller, so that a busy round still fits a projector.
const MOST_LARGE_LINES = 5;

/** The news, latest first. Unless it is `fresh`, a newer step is being played on the board. */
export function Commentary({ news, fresh }: { news: Bulletin[]; fresh: boolean }) {
  return (
    <div class="watch-news" role="log" aria-label={text.stage.commentary}>
      {news.map(({ key, digest }, age) => (
        <ul key={key} class={digest.length > MOST_LARGE_LINES ? "remarks remarks-many" : "remarks"}>
          {digest.map((remark, index) => (
            <RemarkLine key={index} remark={remark} old={age > 0 || !fresh} />
          ))}
        </ul>
      ))}
    </div>
  );
}
