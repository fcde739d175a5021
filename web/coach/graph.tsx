// The chance to win over a game. A decision is a drop on the spot, and luck is the line from one stretch to the next.

import type { Children } from "../app/types";
import { percent, points, t } from "../app/words";
import type { Verdicts } from "../net/generated/server";
import { typed } from "../ui/controls";
import { chanceAt, marginAt, plusOrMinus, stretchesOf } from "./chances";

/** The graph is also the slider that steps through the game. `children` stand in until there are verdicts. */
export function ChanceGraph({
  verdicts,
  at,
  last,
  onSeek,
  children,
}: {
  verdicts: Verdicts | null;
  at: number;
  last: number;
  onSeek: (at: number) => void;
  children: Children;
}) {
  const x = (move: number) => (100 * move) / Math.max(last, 1);
  const y = (chance: number) => 100 * (1 - chance);
  const [turns, stretches] = [verdicts?.turns ?? [], stretchesOf(verdicts)];
  // A stretch's chance holds until its last move, which reveals something.
  const outline = stretches.map(({ start, played }, n) => {
    const { start: end, chance: after } = stretches[n + 1] ?? { start: last, chance: verdicts?.end ?? 0 };
    return `${x(start)} ${y(played)}H${x(end - 1)}L${x(end)} ${y(after)}`;
  });
  const band = stretches.map(({ start, played, margin }, n) => {
    const [high, low] = [Math.min(1, played + (margin ?? 0)), Math.max(0, played - (margin ?? 0))];
    return `M${x(start)} ${y(high)}H${x(stretches[n + 1]?.start ?? last)}V${y(low)}H${x(start)}z`;
  });
  const drops = stretches
    .filter(({ better }) => better)
    .map(({ start, chance, played }) => `M${x(start)} ${y(chance)}V${y(played)}`);
  const now = verdicts ? chanceAt(verdicts, at, last) : undefined;
  const sum = (part: "luck" | "decisions") => points(turns.reduce((all, turn) => all + turn[part], 0));
  return (
    <figure class="graph">
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
          {turns.length > 0 && <path class="area" d={`M0 100L${outline.join("L")}V100z`} />}
          <path class="margin" d={band.join("")} />
          <path class="luck" d={outline.map((line) => `M${line}`).join("")} />
          <path class="decisions" d={drops.join("")} />
          <path class="cursor" d={`M${x(at)} 0V100`} />
        </svg>
        {[1, 0.5, 0].map((chance) => (
          <span class="tick" style={{ top: `${y(chance)}%` }}>
            {percent(chance)}
          </span>
        ))}
        {verdicts?.costliest.map((n, rank) => {
          const { at: start = 0, chances } = turns[n].better ?? {};
          const style = { left: `${x(start)}%`, top: `${Math.min(y(chances?.played ?? 0), 76)}%` };
          return (
            <b class="rank" style={style} aria-hidden="true">
              {rank + 1}
            </b>
          );
        })}
        <input
          type="range"
          min="0"
          max={last}
          value={at}
          aria-label={t("review-moment")}
          onInput={(event: Event) => onSeek(Number(typed(event)))}
        />
      </div>
      <figcaption>
        {now === undefined ? (
          children
        ) : (
          <>
            <span>
              {t("win-chance")} <b>{percent(now)}</b> {verdicts && plusOrMinus(marginAt(verdicts, at, last))}
            </span>
            <span class="key luck">
              {t("review-luck")} <b>{sum("luck")}</b>
            </span>
            <span class="key decisions">
              {t("review-decisions")} <b>{sum("decisions")}</b>
            </span>
          </>
        )}
      </figcaption>
    </figure>
  );
}
