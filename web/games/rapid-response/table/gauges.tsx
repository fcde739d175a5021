// The strip that is always in sight: the sand, the time tokens, the waste and the cities supplied.

import { link } from "../../../app/router";
import type { Children } from "../../../app/types";
import { t } from "../../../app/words";
import { ICON } from "../../../net/addresses";
import type { View } from "../../../net/generated/rapid-response";
import { TableButtons } from "../../../table/menu";
import { SandTimer } from "../../../table/timer";
import { useUnreadChat } from "../../../table/unread-chat";
import { Button } from "../../../ui/controls";
import { couldLose, wasteAtStake } from "../board/waste";
import type { RapidResponseController } from "../controller";
import { Sign } from "../pieces";

const SMALL_SCREEN = "(orientation: portrait), (max-width: 1000px), (max-height: 500px)"; // as in table.css

export const supplied = (view: View) =>
  `${view.delivered.length}/${view.delivered.length + view.cities.length + view.city_cards}`;

/** What the end of the sand will bring. */
function coming({ tokens, city_cards, crisis_cards }: View) {
  const things = ["token", city_cards && "city", crisis_cards && "crisis"].filter(Boolean);
  return (tokens ? things : ["defeat"]).map((thing) => t("rapid-response-brings", { thing })).join(", ");
}

/** It opens the rules at its topic. */
function Gauge({
  controller,
  topic,
  kind,
  sign,
  caption,
  children,
}: {
  controller: RapidResponseController;
  topic: string;
  kind: string;
  /** It stands for the caption on a phone. */
  sign: string;
  caption: string;
  children: Children;
}) {
  return (
    <button type="button" class={`rr-gauge ${kind}`} onClick={() => controller.session.openRules(topic)}>
      <span class="rr-caption">{caption}</span>
      <span class="rr-reading">
        <Sign of={sign} kind="rr-gauge-sign" />
        {children}
      </span>
    </button>
  );
}

/** The spaces that activating the current room could fill are striped. */
function WasteTrack({ controller }: { controller: RapidResponseController }) {
  const { view, player } = controller;
  const reach = view.waste + wasteAtStake(view, player.room);
  return (
    <Gauge
      controller={controller}
      topic="waste"
      sign="waste"
      kind={`rr-waste-track ${view.waste_that_loses - view.waste <= 3 || couldLose(view, player.room) ? "urgent" : ""}`}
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
  const unread = useUnreadChat(session, session.dialog.value === "log", SMALL_SCREEN);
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
        sign="token"
        kind={`rr-tokens ${view.tokens ? "" : "urgent"}`}
        caption={t("rapid-response-tokens")}
      >
        <b>{view.tokens}</b>
        {Array.from({ length: view.tokens }, () => (
          <Sign of="token" />
        ))}
      </Gauge>
      <WasteTrack controller={controller} />
      <Gauge
        controller={controller}
        topic="delivery"
        sign="city"
        kind="rr-supplied"
        caption={t("rapid-response-supplied")}
      >
        <b>{supplied(view)}</b>
        {[...view.delivered, ...view.cities, ...Array(view.city_cards)].map((city, n) => (
          <i class={n < view.delivered.length ? "done" : city ? "in-need" : ""}></i>
        ))}
      </Gauge>
      <Gauge
        controller={controller}
        topic="sand"
        sign="token"
        kind={`rr-coming ${view.tokens ? "" : "urgent"}`}
        caption={t("rapid-response-at-zero")}
      >
        <strong>{view.result ? "–" : coming(view)}</strong>
      </Gauge>
      <TableButtons session={session}>
        <Button
          kind={`quiet rr-log-button ${unread ? "unread" : ""}`}
          icon="list"
          label={t("log")}
          onClick={() => (session.dialog.value = "log")}
        />
      </TableButtons>
    </header>
  );
}
