// The cards of the moment, shown large over the map while a draw or an epidemic plays out.

import { t } from "../../../app/words";
import type { Effect, Wire } from "../../../net/generated/classic";
import type { Session } from "../../../table/session";
import { Vial } from "../pieces";
import { Card } from "../table/cards";

const OPENS_A_SHOT = [
  "cards-drawn",
  "epidemic-struck",
  "infection-turned",
  "intensified",
  "quiet-night-passed",
  "cure-discovered",
];

function shown(session: Session<Wire>, [first, ...rest]: Effect[]) {
  switch (first.type) {
    case "cards-drawn": {
      const cards = rest
        .filter(session.shows)
        .flatMap((effect) =>
          effect.type === "card-drawn" ? [effect.card] : effect.type === "epidemic-drawn" ? ["epidemic"] : [],
        );
      return [0, 1].map((n) => <Card key={`${n}${cards[n]}`} card={cards[n]} />);
    }
    case "epidemic-struck":
      return (
        <>
          <Card card="epidemic" />
          <Card card={first.city} infection />
        </>
      );
    case "infection-turned":
      return <Card card={first.city} infection />;
    case "intensified":
      return (
        <div class="shuffling">
          <Card />
          <Card />
          <Card />
        </div>
      );
    case "quiet-night-passed":
      return <Card card="one-quiet-night" />;
    case "cure-discovered":
      return (
        <div class="discovery">
          <Vial colour={first.colour} status="cured" />
          <strong>{t("classic-cure-found")}</strong>
        </div>
      );
    default:
      return null;
  }
}

export function Stage({ session }: { session: Session<Wire> }) {
  const scene = session.playback.scene.value;
  const start = scene.findLastIndex((effect) => OPENS_A_SHOT.includes(effect.type));
  const alarming = ["epidemic-drawn", "outbreak"].includes(scene.at(-1)?.type ?? "");
  return (
    <>
      {alarming && <div key={`alarm${scene.length}`} class="alarm"></div>}
      {start >= 0 && (
        <div key={start} class="stage" aria-hidden="true">
          {shown(session, scene.slice(start))}
        </div>
      )}
    </>
  );
}
