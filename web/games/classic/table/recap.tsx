// The turns since the player's last, in a few lines each: what the player did, and what the diseases did.

import type { Children } from "../../../app/types";
import { name, t, told } from "../../../app/words";
import { Mention } from "../../../map/panels/recap";
import type { PastTurn } from "../../../map/since";
import type { Effect, Wire } from "../../../net/generated/classic";
import { placeOf } from "../../../table/presentation";
import type { ClassicController } from "../controller";
import { present } from "../effects";
import { Badge, Cubes } from "../pieces";

/** These are told whole, as in the log. */
const TOLD: Effect["type"][] = [
  "station-built",
  "knowledge-shared",
  "event-played",
  "card-discarded",
  "cure-discovered",
  "disease-eradicated",
  "epidemic-struck",
  "outbreak",
  "quiet-night-passed",
];

const only = <Type extends Effect["type"]>(effects: Effect[], type: Type) =>
  effects.filter((effect): effect is Extract<Effect, { type: Type }> => effect.type === type);

/** The last of those that have the same key. */
const lastOfEach = <Thing,>(things: Thing[], key: (thing: Thing) => string) => [
  ...new Map(things.map((thing) => [key(thing), thing])).values(),
];

const withCommas = (parts: Children[]) => parts.flatMap((part, n) => (n ? [", ", part] : [part]));

/** By city, the cubes that these turns have added. */
export function cubesGained(turns: PastTurn<Wire>[]) {
  const gained: Record<string, number> = {};
  for (const effect of turns.flatMap((turn) => turn.effects)) {
    if (effect.type === "cubes-placed") gained[effect.city] = (gained[effect.city] ?? 0) + effect.number;
    if (effect.type === "cubes-treated" || effect.type === "cubes-cleared")
      gained[effect.city] = Math.max(0, (gained[effect.city] ?? 0) - effect.number);
  }
  return gained;
}

function Turn({ controller, turn: { seat, effects } }: { controller: ClassicController; turn: PastTurn<Wire> }) {
  const mention = (city: string, words: Children) => (
    <Mention city={city} onPoint={controller.point}>
      {words}
    </Mention>
  );
  const cards = only(effects, "card-drawn").map((effect) => effect.card);
  const journey = only(effects, "pawn-moved").findLast((effect) => effect.pawn === seat);
  const treated = lastOfEach(only(effects, "cubes-treated"), placeOf);
  const deeds = [
    ...effects.flatMap((effect) => {
      const [city, deed] = [
        placeOf(effect),
        effect === journey ? "went" : treated.some((each) => each === effect) && "treated",
      ];
      return deed ? [mention(city, t(`classic-recap-${deed}`, { city }))] : [];
    }),
    ...(cards.length ? [t("classic-recap-drew", { cards: cards.join(" ") })] : []),
  ];
  const dispatched = only(effects, "pawn-moved").filter((effect) => effect.pawn !== seat);
  const news = [
    ...lastOfEach(dispatched, (effect) => effect.pawn),
    ...effects.filter(({ type }) => TOLD.includes(type)),
  ];
  const infected = lastOfEach(only(effects, "cubes-placed"), ({ city, colour }) => city + colour);
  return (
    <>
      {deeds.length > 0 && (
        <p>
          <Badge of={controller.player(seat).role} />
          <strong>
            <bdi>{controller.session.nameOf(seat)}</bdi>:{" "}
          </strong>
          {withCommas(deeds)}
        </p>
      )}
      {news.map((effect) => (
        <p class={effect.type === "epidemic-struck" ? "bad" : present(effect).style}>
          {placeOf(effect) ? mention(placeOf(effect), told("classic", effect)) : told("classic", effect)}
        </p>
      ))}
      {infected.length > 0 && (
        <p class="detail">
          {t("classic-recap-infected")}{" "}
          {withCommas(
            infected.map(({ city, colour, cubes }) =>
              mention(
                city,
                <>
                  {name(city)} <Cubes colour={colour} number={cubes} />
                </>,
              ),
            ),
          )}
        </p>
      )}
    </>
  );
}

export const RecentTurns = ({ controller }: { controller: ClassicController }) =>
  controller.recent.value.map((turn) => <Turn controller={controller} turn={turn} />);
