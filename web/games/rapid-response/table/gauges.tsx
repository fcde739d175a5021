// The strip that is always in sight: the sand, the time tokens, the waste and the cities supplied.

import { ICON } from "../../../net/addresses";
import { Button } from "../../../ui/controls";
import { TableButtons } from "../../../table/menu";
import { link } from "../../../app/router";
import { SandTimer } from "../../../table/timer";
import { t } from "../../../app/words";
import { Sign } from "../pieces";
import type { Children } from "../../../app/types";
import type { Hands } from "../hands";
import type { View } from "../types";

export const supplied = (view: View) =>
  `${view.delivered.length}/${view.delivered.length + view.cities.length + view.city_cards}`;

/** It opens the rules at its topic. */
function Gauge({
  hands,
  topic,
  kind,
  caption,
  children,
}: {
  hands: Hands;
  topic: string;
  kind: string;
  caption: string;
  children: Children;
}) {
  return (
    <button type="button" class={`rr-gauge ${kind}`} onClick={() => hands.session.openRules(topic)}>
      <span class="rr-caption">{caption}</span>
      <span class="rr-reading">{children}</span>
    </button>
  );
}

/** The spaces that activating the current room could fill are striped. */
function WasteTrack({ hands }: { hands: Hands }) {
  const { view, player } = hands;
  const { pays, waste_dice } = view.rooms[player.room];
  const reach = view.waste + (pays ? waste_dice : 0);
  return (
    <Gauge
      hands={hands}
      topic="waste"
      kind={`rr-waste-track ${view.waste_that_loses - view.waste <= 3 ? "urgent" : ""}`}
      caption={t("rapid-response-waste")}
    >
      <b>
        {view.waste}
        <small>/{view.waste_that_loses}</small>
      </b>
      <span class="rr-track">
        {Array.from({ length: view.waste_that_loses }, (_, n) => (
          <i class={n < view.waste ? "on" : n < reach ? "at-stake" : ""}></i>
        ))}
      </span>
    </Gauge>
  );
}

export function Gauges({ hands }: { hands: Hands }) {
  const { session, view } = hands;
  return (
    <header class="rr-gauges">
      <a class="home" {...link()}>
        <img src={ICON} alt={t("start-page")} />
      </a>
      <h1 class="unseen">Four Cures</h1>
      <SandTimer session={session} full={view.timer_seconds} />
      <Gauge
        hands={hands}
        topic="sand"
        kind={`rr-tokens ${view.tokens ? "" : "urgent"}`}
        caption={t("rapid-response-tokens")}
      >
        <b>{view.tokens}</b>
        {Array.from({ length: view.tokens }, () => (
          <Sign of="token" />
        ))}
      </Gauge>
      <WasteTrack hands={hands} />
      <Gauge hands={hands} topic="delivery" kind="rr-supplied" caption={t("rapid-response-supplied")}>
        <b>{supplied(view)}</b>
      </Gauge>
      <TableButtons session={session}>
        <Button kind="quiet narrow" icon="list" label={t("log")} onClick={() => (session.dialog.value = "log")} />
      </TableButtons>
    </header>
  );
}
