import "./file-button.css";

interface Props {
  class: string;
  label: string;
  onFile(file: File): void;
}

export function FileButton(props: Props) {
  function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    // Emptied, so that choosing the same file again after mending it counts as a change.
    input.value = "";
    if (file) {
      props.onFile(file);
    }
  }
  return (
    <label class={`${props.class} file-button`}>
      <input class="visually-hidden" type="file" onChange={onChange} />
      {props.label}
    </label>
  );
}
