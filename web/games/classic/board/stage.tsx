// What is shown over the map while effects play out: the cards that are turned, and a banner for a great moment.

import { name, t, told } from "../../../app/words";
import { Banner, Parts } from "../../../map/banner";
import { only } from "../../../map/panels/recap";
import { FromPile, Shuffling } from "../../../map/pieces/card";
import type { Effect, Wire } from "../../../net/generated/classic";
import type { Session } from "../../../table/session";
import { cardsPerDraw } from "../hands";
import { Scene } from "../pictures";
import { MarkerSign, Suit, Vial } from "../pieces";
import { Back, Card } from "../table/cards";
import { suitOf } from "./geography";

const TURNS_CARDS: Effect["type"][] = [
  "cards-drawn",
  "epidemic-struck",
  "infection-turned",
  "intensified",
  "quiet-night-passed",
  "special-began",
  "mutation-turned",
  "bottom-turned",
  "infection-dismissed",
];
const EPIDEMIC_PARTS: Effect["type"][] = ["rate-increased", "epidemic-struck", "intensified"];
const HEADLINES: Effect["type"][] = [
  ...EPIDEMIC_PARTS,
  "epidemic-drawn",
  "special-began",
  "strain-named",
  "mutation-turned",
  "infection-turned",
  "cards-drawn",
  "turn-began",
];

/** A Troubleshooter's or a rumour's look at the deck shows its cards side by side. */
const turnsCards = (effect: Effect) =>
  TURNS_CARDS.includes(effect.type) || (effect.type === "infection-seen" && effect.depth === 0);

const Infection = ({ card }: { card: string }) => (
  <FromPile pile="infection-deck">
    <Card card={card} kind="infection" />
  </FromPile>
);

/** `single` is a draw of one card: the CDC's, or that of Time Runs Out. */
function cards(session: Session<Wire>, shot: Effect[], single: boolean) {
  const [first] = shot;
  switch (first.type) {
    case "cards-drawn": {
      const drawn = shot.filter(session.shows).flatMap((effect) => {
        if (effect.type === "card-drawn" || effect.type === "special-drawn") return [effect.card];
        return effect.type === "epidemic-drawn" ? ["epidemic"] : [];
      });
      const length = single ? 1 : cardsPerDraw(session.view);
      return Array.from({ length }, (_, n) => (
        <FromPile key={n} pile="player-deck">
          {drawn[n] ? <Card card={drawn[n]} kind="turned" /> : <Back of="player" />}
        </FromPile>
      ));
    }
    case "special-began":
      return <Card card={first.card} kind="turned" />;
    case "infection-seen":
      return only(shot, first.type).map(({ card }, n) => <Infection key={n} card={card} />);
    case "bottom-turned":
    case "infection-dismissed":
      return <Infection card={first.card} />;
    case "mutation-turned":
      return <Infection card="mutation" />;
    case "epidemic-struck":
    case "infection-turned":
      return <Infection card={first.city} />;
    case "intensified":
      return <Shuffling pile="infection-discard" back={<Back of="infection" />} />;
    default:
      return <Card card="one-quiet-night" />;
  }
}

/** The quarantine or the Advance Team that has just spared a city. */
function shielding(scene: Effect[]) {
  const effect = scene.findLast(({ type }) => type !== "marker-changed" && type !== "event-ended");
  const holds =
    effect?.type === "outbreak-cancelled" || (effect?.type === "cube-blocked" && effect.shield === "marker");
  return holds ? effect : null;
}

/** The effect whose consequences are playing out. */
function headline(scene: Effect[]) {
  // Sanitation Breakdown moves the rate too, and is no epidemic.
  const isBreakdown = (effect?: Effect) => effect?.type === "special-began" && effect.card === "sanitation-breakdown";
  return scene.findLast((effect, n) => HEADLINES.includes(effect.type) && !isBreakdown(scene[n - 1]));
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
  const held = shielding(scene);
  if (held)
    return (
      <Banner
        key="held"
        session={session}
        kind="good"
        title={title(held.type)}
        picture={held.type === "outbreak-cancelled" ? <Scene of="advance-team" /> : <MarkerSign />}
      >
        <p>{name(held.city)}</p>
      </Banner>
    );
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
  const part = headline(scene);
  if (part?.type === "special-began" || part?.type === "mutation-turned") {
    const card = "card" in part ? part.card : "mutation";
    const kind = suitOf(card) === "epidemic" ? "sickly" : suitOf(card);
    return (
      <Banner key={card} session={session} kind={kind} title={name(card)} picture={<Scene of={card} />}>
        {"card" in part && <p class="gloss">{t(`classic-about-${card}`)}</p>}
      </Banner>
    );
  }
  if (part?.type === "strain-named") {
    const picture = <Vial colour={part.colour} status="active" level={1} />;
    return (
      <Banner key="strain" session={session} kind="sickly" title={name("virulent-strain")} picture={picture}>
        <p>{told("classic", part)}</p>
      </Banner>
    );
  }
  if (!part || (part.type !== "epidemic-drawn" && !EPIDEMIC_PARTS.includes(part.type))) return null;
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
  const start = scene.findLastIndex(turnsCards);
  const single = Boolean(session.view.cdc?.acting) || scene[start - 1]?.type === "special-began";
  const shot = start < 0 ? [] : scene.slice(start);
  return (
    <>
      {banner(session, scene, shot)}
      {start >= 0 && (
        <div key={start} class="stage" aria-hidden="true">
          {cards(session, shot, single)}
        </div>
      )}
    </>
  );
}
