// What is shown over the map while effects play out: the cards that are turned, and a banner for a great moment.

import type { Children } from "../../../app/types";
import { capitalised, name, t, told, written } from "../../../app/words";
import { Banner, Parts } from "../../../map/banner";
import { FromPile, Shuffling } from "../../../map/pieces/card";
import type { Effect, Wire } from "../../../net/generated/season0";
import type { Session } from "../../../table/session";
import { Picture, TeamBadge } from "../pieces";
import { Back, Card } from "../table/cards";
import { INFECTION } from "./geography";

const ESCALATION_PARTS: Effect["type"][] = ["threat-raised", "escalation-struck", "intensified"];
const LATEST_CARDS = 2;

function cardOf(effect: Effect) {
  const from = (deck: string, card: Children) => <FromPile pile={`${deck}-deck`}>{card}</FromPile>;
  switch (effect.type) {
    case "card-drawn":
      return from("player", <Card card={effect.card} />);
    case "escalation-drawn":
      return from("player", <Card card="escalation" />);
    case "satellite-drawn":
      return from("player", <Card card={`satellite-${effect.region}`} />);
    case "threat-turned":
    case "escalation-struck":
      return from("threat", <Card card={effect.city} kind="threat" />);
    case "infection-turned":
      return from("threat", <Card card={INFECTION + effect.city} kind="threat" />);
    case "target-revealed":
      return <Card card={effect.city} kind="target" />;
    case "intensified":
      return <Shuffling pile="threat-discard" back={<Back of="threat" />} />;
    case "incident-turned":
      return from(
        "threat",
        <Card card={effect.card} kind="incident">
          <span>
            {capitalised(t("season0-incident-effect", { kind: effect.kind, regions: effect.regions.join(" ") }))}
          </span>
        </Card>,
      );
  }
  return null;
}

/** Of the latest effect that begins or ends a great moment. */
function banner(session: Session<Wire>, scene: Effect[]) {
  const shown = (kind: "good" | "bad", title: string, picture: Children, more?: Children) => (
    <Banner key={title} session={session} kind={kind} title={title} picture={picture}>
      {more}
    </Banner>
  );
  const title = (kind: string) => t("season0-banner", { kind });
  for (const effect of scene.toReversed()) {
    switch (effect.type) {
      case "game-ended":
        return shown(effect.result === "won" ? "good" : "bad", t("season0-ending", { result: effect.result }), null);
      case "objective-ended":
        return shown(
          effect.status === "completed" ? "good" : "bad",
          title(effect.status),
          <Picture of="acquire" />,
          <p>{written(session.view.objectives[effect.number - 1].title)}</p>,
        );
      case "team-assembled":
        return shown("good", title("team"), <TeamBadge side={effect.side} />, <p>{told("season0", effect)}</p>);
      case "incident":
      case "outbreak":
        return shown("bad", title(effect.type), <Picture of="escalation" />, <p>{name(effect.city)}</p>);
      case "escalation-drawn":
      case "threat-raised":
      case "escalation-struck":
      case "intensified": {
        const names = ESCALATION_PARTS.map((part) => t("season0-escalation-part", { part }));
        const parts = <Parts names={names} now={ESCALATION_PARTS.indexOf(effect.type)} />;
        return shown("bad", title("escalation"), <Picture of="neutralise" />, parts);
      }
      case "threat-turned":
      case "infection-turned":
        return null;
    }
  }
  return null;
}

export function Stage({ session }: { session: Session<Wire> }) {
  const scene = session.playback.scene.value;
  const cards = scene.map((effect, n) => ({ n, card: cardOf(effect) })).filter(({ card }) => card);
  return (
    <>
      {banner(session, scene)}
      <div class="stage" aria-hidden="true">
        {cards.slice(-LATEST_CARDS).map(({ n, card }) => (
          <div key={n}>{card}</div>
        ))}
      </div>
    </>
  );
}
