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
  /** `good`, `bad`, `sickly`, or one that the game colours with `--hue`. */
  kind: string;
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

/** The parts of an epidemic or an escalation, with the one that is going on. */
export const Parts = ({ names, now }: { names: string[]; now: number }) => (
  <ol>
    {names.map((name, n) => (
      <li class={n === now ? "now" : ""}>
        {n + 1} {name}
      </li>
    ))}
  </ol>
);
