import type { ComponentChildren } from "preact";
import { Person } from "../../shared/Lawn";
import { withoutScheme } from "../../shared/qr/origin";
import { QrCode } from "../../shared/qr/QrCode";
import { type Wifi, wifiLink } from "../links";
import "./poster.css";

interface Props {
  origin: string;
  code: string | undefined;
  wifi: Wifi;
}

/** The codes take turns left and right, so that a camera sees one at a time. */
export function Poster({ origin, code, wifi }: Props) {
  const play = `${origin}/${code ?? ""}`;
  const watch = `${play}/watch`;
  const hasWifi = wifi.network !== "";
  return (
    <article class="sheet poster">
      <header>
        <div>
          <p>{text.common.product}</p>
          <h2>{text.print.poster.heading}</h2>
        </div>
        <Mascots />
        <p class="poster-lead">{text.print.poster.lead}</p>
      </header>
      {hasWifi && (
        <Row name="wifi" order={1} heading={text.print.poster.wifi} value={wifiLink(wifi)}>
          <p class="poster-fact">
            <bdi>{wifi.network}</bdi>
          </p>
          {wifi.password && (
            <p>
              {text.print.poster.password + text.common.colon}
              <b class="poster-password" dir="auto">
                {wifi.password}
              </b>
            </p>
          )}
          <p class="poster-hint">{text.print.poster.noInternet}</p>
        </Row>
      )}
      <Row
        name="play"
        order={hasWifi ? 2 : undefined}
        heading={text.print.poster.play}
        value={play}
      >
        <p>
          <bdi>{withoutScheme(origin)}</bdi>
        </p>
        <p class="poster-hint">{text.print.poster.code}</p>
        <p class={code ? "poster-code" : "poster-code poster-blank"}>{code}</p>
      </Row>
      {code && (
        <Row name="watch" heading={text.print.poster.watch} value={watch}>
          <p>
            <bdi>{withoutScheme(watch)}</bdi>
          </p>
        </Row>
      )}
    </article>
  );
}

interface RowProps {
  name: "wifi" | "play" | "watch";
  order?: number;
  heading: string;
  value: string;
  children: ComponentChildren;
}

function Row({ name, order, heading, value, children }: RowProps) {
  return (
    <div class={`poster-row poster-${name}`}>
      <div class="poster-qr">
        <QrCode value={value} label={text.print.poster.qr({ what: heading })} />
      </div>
      <div class="poster-words">
        <h3>
          {order && <span class="poster-order">{order}</span>} {heading}
        </h3>
        {children}
      </div>
    </div>
  );
}

function Mascots() {
  return (
    <svg viewBox="-50 46 190 102" aria-hidden="true">
      <Person side="red" x={0} y={140} arms="right" it />
      <Person side="white" x={96} y={140} arms="up" />
    </svg>
  );
}
