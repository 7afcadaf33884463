/** What went wrong, which a screen reader says at once. Nothing without a sentence. */
export function Alert({ sentence }: { sentence: string | null }) {
  return sentence ? (
    <p class="problem" role="alert">
      {sentence}
    </p>
  ) : null;
}
