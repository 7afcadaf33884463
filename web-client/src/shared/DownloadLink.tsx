import { useEffect, useState } from "preact/hooks";

interface Props {
  name: string;
  type: string;
  contents: string;
  children: string;
}

export function DownloadLink({ name, type, contents, children }: Props) {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(new Blob([contents], { type }));
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [contents]);

  return (
    <a class="button small" href={url} download={name}>
      {children}
    </a>
  );
}
