// What has just happened: over the plane for a moment, and beside it since the player's last turn.

import { useMemo } from "preact/hooks";
import { t, told } from "../../../app/words";
import { type PastTurn, recentTurns } from "../../../map/since";
import type { Wire } from "../../../net/generated/rapid-response";
import type { RapidResponseController } from "../controller";
import { present } from "../effects";
import { Crate, Parachute, RollingDie } from "../pieces";

const NEWS = [
  "waste-made",
  "waste-recycled",
  "city-supplied",
  "urgent-delivered",
  "time-ran-out",
  "city-drawn",
  "crisis-drawn",
];

/** The latest of what must not be missed. It fades by itself, and takes no tap. */
export function News({ controller }: { controller: RapidResponseController }) {
  const log = controller.session.playback.log.value;
  const first = useMemo(() => log.length, []);
  const place = log.findLastIndex(
    (entry) => entry.kind === "move" && entry.effects.some(({ type }) => NEWS.includes(type)),
  );
  const entry = log[place];
  if (place < first || entry.kind !== "move") return null;
  const effects = entry.effects.filter(({ type }) => NEWS.includes(type));
  const crisis = effects.find((effect) => effect.type === "crisis-drawn")?.crisis;
  const faces = effects[0].type === "waste-made" ? effects[0].faces : [];
  return (
    <p key={place} class={`rr-news ${effects[0].type}`} aria-hidden="true">
      {faces.map((face) => (
        <RollingDie face={face} owner="random" />
      ))}
      {["city-supplied", "urgent-delivered"].includes(effects[0].type) && <Parachute />}
      <span>
        {effects.map((effect) => told("rapid-response", effect)).join(" ")}
        {crisis && ` ${t("rapid-response-about-crisis", { crisis })}`}
      </span>
    </p>
  );
}

/** The crates that were made, where the plane went, and the news. */
function Turn({ turn: { effects } }: { turn: PastTurn<Wire> }) {
  const flight = effects.findLast((effect) => effect.type === "plane-flew");
  return effects
    .filter((effect) => effect === flight || ["crates-made", ...NEWS].includes(effect.type))
    .map((effect) => (
      <p class={`rr-deed ${present(effect).style}`}>
        {effect.type === "crates-made" && <Crate of={effect.crate} />}
        {told("rapid-response", effect)}
      </p>
    ));
}

export function SinceLastTurn({ controller }: { controller: RapidResponseController }) {
  const { session } = controller;
  const turns = useMemo(() => recentTurns(session), [session]);
  return turns.value.map((turn) => <Turn turn={turn} />);
}
