import { useEffect, useState } from "preact/hooks";
import { fetchServerInfo } from "#host";

/** Asked for at each connection: a server that restarted may be on another network. */
export function useAddresses(online: boolean): string[] | null {
  const [addresses, setAddresses] = useState<string[] | null>(null);
  useEffect(() => {
    if (online) {
      fetchServerInfo().then(
        (info) => setAddresses(info.addresses),
        () => setAddresses((known) => known ?? []),
      );
    }
  }, [online]);
  return addresses;
}
