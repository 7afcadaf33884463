export function HostKey({ value, onInput }: { value: string; onInput(value: string): void }) {
  return (
    <label class="field">
      {text.home.host.key}
      <input
        class="input"
        type="password"
        required
        value={value}
        autocomplete="current-password"
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
