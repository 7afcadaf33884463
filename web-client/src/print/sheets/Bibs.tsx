import "./signs.css";

const BIBS_TO_A_SHEET = 4;

/** Numbers to cut apart, and to pin to a shirt. They name no side, since sides change. */
export function bibSheets(numbers: number[]) {
  const firsts = [...numbers.keys()].filter((index) => index % BIBS_TO_A_SHEET === 0);
  return firsts.map((first) => (
    <article key={`bibs ${first}`} class="sheet sheet-small badges">
      {numbers.slice(first, first + BIBS_TO_A_SHEET).map((number) => (
        <div key={number} class="sign bib">
          <p style={{ fontSize: `${number < 100 ? 13 : 9}em` }}>
            <small>#</small>
            {number}
          </p>
        </div>
      ))}
    </article>
  ));
}
