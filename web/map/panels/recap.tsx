// A few lines on what has happened since the player's last turn. Each points at the map.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Children } from "../../app/types";
import { t } from "../../app/words";
import { Talk } from "../../table/log";
import type { Session } from "../../table/session";

const LATEST_CHATS = 3;

/** Words that show a city on the map when they are pointed at. */
export function Mention({
  city,
  onPoint,
  children,
}: {
  city: string;
  onPoint: (city: string) => void;
  children: Children;
}) {
  return (
    <button
      type="button"
      class="mention"
      onClick={() => onPoint(city)}
      onMouseEnter={() => onPoint(city)}
      onMouseLeave={() => onPoint("")}
    >
      {children}
    </button>
  );
}

/** `children` are a game's lines. The latest chat follows them. */
export function Recap({ session, children }: { session: Session; children: Children }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight));
  return (
    <div ref={box} class="recap" tabindex={0} role="group" aria-label={t("short-log")}>
      <div class="happened" data-empty={t("recap-nothing")}>
        {children}
      </div>
      <Talk session={session} latest={LATEST_CHATS} />
    </div>
  );
}
