// What has just happened: over the plane for a moment, and beside it since the player's last turn.

import { useMemo } from "preact/hooks";
import { name, t, told } from "../../../app/words";
import { type PastTurn, recentTurns } from "../../../map/since";
import type { Wire } from "../../../net/generated/rapid-response";
import type { RapidResponseController } from "../controller";
import { present } from "../effects";
import { Badge, Crate, Die, Parachute, RollingDie, Sign } from "../pieces";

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

/** The dice that were assigned, the crates that were made and where the plane went, as pictures. */
function Turn({ controller, turn: { seat, effects } }: { controller: RapidResponseController; turn: PastTurn<Wire> }) {
  const role = controller.roleOf(seat);
  const flight = effects.findLast((effect) => effect.type === "plane-flew");
  const pieces = effects.flatMap((effect) => {
    if (effect.type === "dice-assigned") return effect.faces.map((face) => <Die face={face} owner={role} />);
    return effect.type === "crates-made"
      ? ["+", ...Array.from({ length: effect.number }, () => <Crate of={effect.crate} />)]
      : [];
  });
  return (
    <>
      {(flight || pieces.length > 0) && (
        <p class="rr-deeds">
          <Badge of={role} />
          <strong>
            <bdi>{controller.session.nameOf(seat)}</bdi>
          </strong>
          {pieces}
          {flight && (
            <span>
              <Sign of="plane" /> {name(flight.city)}
            </span>
          )}
        </p>
      )}
      {effects
        .filter(({ type }) => NEWS.includes(type))
        .map((effect) => (
          <p class={present(effect).style || "detail"}>{told("rapid-response", effect)}</p>
        ))}
    </>
  );
}

export function SinceLastTurn({ controller }: { controller: RapidResponseController }) {
  const { session } = controller;
  const turns = useMemo(() => recentTurns(session), [session]);
  return turns.value.map((turn) => <Turn controller={controller} turn={turn} />);
}
