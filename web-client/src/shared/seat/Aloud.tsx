/** Hands words to a screen reader whenever they change, and shows nothing. */
export function Aloud({ words }: { words: string | false }) {
  return (
    <p class="visually-hidden" aria-live="assertive">
      {words}
    </p>
  );
}
