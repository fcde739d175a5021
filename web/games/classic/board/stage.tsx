// What is shown over the map while effects play out: the cards that are turned, and a banner for a great moment.

import { name, t } from "../../../app/words";
import { Banner, Parts } from "../../../map/banner";
import { FromPile, Shuffling } from "../../../map/pieces/card";
import type { Effect, Wire } from "../../../net/generated/classic";
import type { Session } from "../../../table/session";
import { Scene } from "../pictures";
import { Suit, Vial } from "../pieces";
import { Back, Card } from "../table/cards";

const TURNS_CARDS: Effect["type"][] = [
  "cards-drawn",
  "epidemic-struck",
  "infection-turned",
  "intensified",
  "quiet-night-passed",
];
const EPIDEMIC_PARTS: Effect["type"][] = ["rate-increased", "epidemic-struck", "intensified"];

function cards(session: Session<Wire>, [first, ...rest]: Effect[]) {
  switch (first.type) {
    case "cards-drawn": {
      const drawn = rest
        .filter(session.shows)
        .flatMap((effect) =>
          effect.type === "card-drawn" ? [effect.card] : effect.type === "epidemic-drawn" ? ["epidemic"] : [],
        );
      return [0, 1].map((n) => (
        <FromPile key={n} pile="player-deck">
          {drawn[n] ? <Card card={drawn[n]} kind="turned" /> : <Back of="player" />}
        </FromPile>
      ));
    }
    case "epidemic-struck":
    case "infection-turned":
      return (
        <FromPile pile="infection-deck">
          <Card card={first.city} kind="infection" />
        </FromPile>
      );
    case "intensified":
      return <Shuffling pile="infection-discard" back={<Back of="infection" />} />;
    default:
      return <Card card="one-quiet-night" />;
  }
}

/** `shot` is all that has happened since a card was last turned. */
function banner(session: Session<Wire>, scene: Effect[], shot: Effect[]) {
  const last = scene[scene.length - 1];
  const title = (kind: string, number = 0) => t("classic-banner", { kind, number });
  if (last.type === "game-ended") {
    const kind = last.result === "won" ? "good" : "bad";
    return <Banner key="end" session={session} kind={kind} title={t("classic-ending", { result: last.result })} />;
  }
  if (last.type === "cure-discovered" || last.type === "disease-eradicated") {
    const status = last.type === "cure-discovered" ? "cured" : "eradicated";
    return (
      <Banner
        key={status}
        session={session}
        kind="good"
        title={title(status)}
        picture={<Vial colour={last.colour} status={status} />}
      />
    );
  }
  const chain = shot.flatMap((effect) => (effect.type === "outbreak" ? [name(effect.city)] : []));
  if (chain.length)
    return (
      <Banner
        key={chain.length}
        session={session}
        kind="bad"
        title={title(chain.length > 1 ? "chain" : "outbreak", chain.length)}
        picture={<Suit of="epidemic" />}
      >
        <p>{chain.join(" → ")}</p>
      </Banner>
    );
  const part = scene.findLast(
    ({ type }) =>
      type === "epidemic-drawn" ||
      type === "infection-turned" ||
      type === "cards-drawn" ||
      EPIDEMIC_PARTS.includes(type),
  );
  if (!part || part.type === "infection-turned" || part.type === "cards-drawn") return null;
  return (
    <Banner key="epidemic" session={session} kind="sickly" title={title("epidemic")} picture={<Scene of="epidemic" />}>
      <Parts
        names={EPIDEMIC_PARTS.map((type) => t("classic-epidemic-part", { part: type }))}
        now={EPIDEMIC_PARTS.indexOf(part.type)}
      />
    </Banner>
  );
}

export function Stage({ session }: { session: Session<Wire> }) {
  const scene = session.playback.scene.value;
  if (!scene.length) return null;
  const start = scene.findLastIndex((effect) => TURNS_CARDS.includes(effect.type));
  const shot = start < 0 ? [] : scene.slice(start);
  return (
    <>
      {banner(session, scene, shot)}
      {start >= 0 && (
        <div key={start} class="stage" aria-hidden="true">
          {cards(session, shot)}
        </div>
      )}
    </>
  );
}
