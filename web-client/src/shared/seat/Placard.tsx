import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../Icon";
import "./seat.css";

interface PlacardProps {
  tone?: "plain" | "ink" | "sun" | "grass" | "go";
  icon?: IconName;
  lead?: string;
  detail?: string;
  /** Usually a Figure. */
  children?: ComponentChildren;
}

/** One message that fills its box. */
export function Placard({ tone = "plain", icon, lead, detail, children }: PlacardProps) {
  return (
    <div class={`placard placard-${tone}`}>
      {icon && (
        <span class="placard-icon">
          <Icon name={icon} />
        </span>
      )}
      {lead && <h2 class="placard-lead">{lead}</h2>}
      {children}
      {detail && <p class="placard-detail">{detail}</p>}
    </div>
  );
}
