// A great moment, across the map: an epidemic, a chain of outbreaks, a cure or the end. A click skips it.

import type { Children } from "../app/types";
import type { Session } from "../table/session";

/** The bar tells the same to a screen reader, and has a button that skips. */
export function Banner({
  session,
  kind,
  title,
  picture,
  children,
}: {
  session: Session;
  kind: "good" | "bad" | "sickly";
  title: string;
  picture?: Children;
  children?: Children;
}) {
  return (
    <div class={`banner ${kind}`} aria-hidden="true" onClick={() => session.playback.skip()}>
      {picture}
      <div>
        <strong>{title}</strong>
        {children}
      </div>
    </div>
  );
}
