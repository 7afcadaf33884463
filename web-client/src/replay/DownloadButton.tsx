import { download } from "../shared/download";

interface Props {
  name: string;
  type: string;
  contents: string;
  children: string;
}

export function DownloadButton({ name, type, contents, children }: Props) {
  return (
    <button type="button" class="button small" onClick={() => download(name, contents, type)}>
      {children}
    </button>
  );
}
