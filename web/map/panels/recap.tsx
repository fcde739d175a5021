// A few lines on what has happened since the player's last turn. Each points at the map.

import type { Children } from "../../app/types";
import { t, told } from "../../app/words";
import type { Effect } from "../../net/wire";
import { Gloss, Talk } from "../../table/log";
import { placeOf } from "../../table/presentation";
import type { Session } from "../../table/session";

const LATEST_CHATS = 3;

export const only = <Thing extends Effect, Type extends Thing["type"]>(effects: Thing[], type: Type) =>
  effects.filter((effect): effect is Extract<Thing, { type: Type }> => effect.type === type);

/** The last of those that have the same key. */
export const lastOfEach = <Thing,>(things: Thing[], key: (thing: Thing) => string) => [
  ...new Map(things.map((thing) => [key(thing), thing])).values(),
];

/** Some words, and the city that they show on the map when they are pointed at. */
export type Mention = [words: Children, city?: string];

function Mentions({ of, onPoint }: { of: Mention[]; onPoint: (city: string) => void }) {
  return of.map(([words, city], n) => (
    <>
      {n > 0 && ", "}
      {city ? (
        <button
          type="button"
          class="mention"
          onClick={() => onPoint(city)}
          onMouseEnter={() => onPoint(city)}
          onMouseLeave={() => onPoint("")}
        >
          {words}
        </button>
      ) : (
        words
      )}
    </>
  ));
}

/** One turn: the player's `deeds` in a line, the `news` as the log tells it, and the pieces that were `placed`. */
export function TurnRecap({
  session,
  seat,
  badge,
  deeds,
  news,
  placed,
  onPoint,
}: {
  session: Session;
  seat: string;
  badge: Children;
  deeds: Mention[];
  news: Effect[];
  placed: Mention[];
  onPoint: (city: string) => void;
}) {
  return (
    <>
      {deeds.length > 0 && (
        <p>
          {badge}
          <strong>
            <bdi>{session.nameOf(seat)}</bdi>:{" "}
          </strong>
          <Mentions of={deeds} onPoint={onPoint} />
        </p>
      )}
      {news.map((effect) => (
        <p class={session.page.present(effect).style}>
          <Mentions of={[[told(session.state.game, effect), placeOf(effect)]]} onPoint={onPoint} />
          <Gloss session={session} effect={effect} />
        </p>
      ))}
      {placed.length > 0 && (
        <p class="detail">
          {t(`${session.state.game}-recap-placed`)} <Mentions of={placed} onPoint={onPoint} />
        </p>
      )}
    </>
  );
}

/** `children` are a game's lines. The latest chat follows them. */
export function Recap({ session, children }: { session: Session; children: Children }) {
  return (
    <div class="recap" tabindex={0} role="group" aria-label={t("short-log")}>
      <div>
        <div class="happened" data-empty={t("recap-nothing")}>
          {children}
        </div>
        <Talk session={session} latest={LATEST_CHATS} />
      </div>
    </div>
  );
}
