import "./file-button.css";
import { Icon, type IconName } from "./Icon";

interface Props {
  class: string;
  label: string;
  icon?: IconName;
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
      {props.icon && <Icon name={props.icon} />}
      {props.label}
    </label>
  );
}
