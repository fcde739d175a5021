// The cards of the moment, shown large over the map while a draw or an epidemic plays out.

import { t } from "../../../app/words";
import { Card } from "../table/cards";
import { Vial } from "../pieces";
import type { Effect } from "../../../app/types";
import type { ClassicSession } from "../types";

const OPENS_A_SHOT = [
  "cards-drawn",
  "epidemic-struck",
  "infection-turned",
  "intensified",
  "quiet-night-passed",
  "cure-discovered",
];

function shown(session: ClassicSession, [first, ...rest]: Effect[]) {
  switch (first.type) {
    case "cards-drawn": {
      const cards = rest
        .filter((effect) => effect.type.endsWith("-drawn") && session.shows(effect))
        .map((effect) => effect.card ?? "epidemic");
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
    default:
      return (
        <div class="discovery">
          <Vial colour={first.colour} status="cured" />
          <strong>{t("classic-cure-found")}</strong>
        </div>
      );
  }
}

export function Stage({ session }: { session: ClassicSession }) {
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
