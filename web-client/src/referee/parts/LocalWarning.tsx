import { useDashboard } from "../context";
import { Warning } from "./Warning";

/** Goes with each QR code. Nothing unless the address in it is of no use to other devices. */
export function LocalWarning() {
  const { address } = useDashboard();
  if (!address.onlyLocal) return null;
  return <Warning title={text.setup.invite.localTitle} advice={text.setup.invite.localAdvice} />;
}
