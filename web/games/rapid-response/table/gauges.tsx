// The strip that is always in sight: the sand, the time tokens, the waste and the cities supplied.

import { link } from "../../../app/router";
import type { Children } from "../../../app/types";
import { t } from "../../../app/words";
import { ICON } from "../../../net/addresses";
import type { View } from "../../../net/generated/rapid-response";
import { TableButtons } from "../../../table/menu";
import { SandTimer } from "../../../table/timer";
import { Button } from "../../../ui/controls";
import type { RapidResponseController } from "../controller";
import { Sign } from "../pieces";

export const supplied = (view: View) =>
  `${view.delivered.length}/${view.delivered.length + view.cities.length + view.city_cards}`;

/** It opens the rules at its topic. */
function Gauge({
  controller,
  topic,
  kind,
  caption,
  children,
}: {
  controller: RapidResponseController;
  topic: string;
  kind: string;
  caption: string;
  children: Children;
}) {
  return (
    <button type="button" class={`rr-gauge ${kind}`} onClick={() => controller.session.openRules(topic)}>
      <span class="rr-caption">{caption}</span>
      <span class="rr-reading">{children}</span>
    </button>
  );
}

/** The spaces that activating the current room could fill are striped. */
function WasteTrack({ controller }: { controller: RapidResponseController }) {
  const { view, player } = controller;
  const { pays, waste_dice } = view.rooms[player.room];
  const reach = view.waste + (pays ? waste_dice : 0);
  return (
    <Gauge
      controller={controller}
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

export function Gauges({ controller }: { controller: RapidResponseController }) {
  const { session, view } = controller;
  return (
    <header class="rr-gauges">
      <a class="home" {...link()}>
        <img src={ICON} alt={t("start-page")} />
      </a>
      <h1 class="unseen">Four Cures</h1>
      <SandTimer session={session} full={view.timer_seconds} />
      <Gauge
        controller={controller}
        topic="sand"
        kind={`rr-tokens ${view.tokens ? "" : "urgent"}`}
        caption={t("rapid-response-tokens")}
      >
        <b>{view.tokens}</b>
        {Array.from({ length: view.tokens }, () => (
          <Sign of="token" />
        ))}
      </Gauge>
      <WasteTrack controller={controller} />
      <Gauge controller={controller} topic="delivery" kind="rr-supplied" caption={t("rapid-response-supplied")}>
        <b>{supplied(view)}</b>
      </Gauge>
      <TableButtons session={session}>
        <Button kind="quiet narrow" icon="list" label={t("log")} onClick={() => (session.dialog.value = "log")} />
      </TableButtons>
    </header>
  );
}
