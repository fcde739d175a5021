// Where a timed game's sand went: by the kind of move that each wait ended in, and by player.

import { capitalised, t } from "../app/words";
import type { Verdicts } from "../net/generated/server";

function Bars({ title, parts }: { title: string; parts: [label: string, seconds: number][] }) {
  const sums = new Map<string, number>();
  for (const [label, seconds] of parts) sums.set(label, (sums.get(label) ?? 0) + seconds);
  const sorted = [...sums].filter(([, seconds]) => seconds >= 0.5).sort(([, one], [, other]) => other - one);
  return (
    <>
      <h2>{title}</h2>
      <dl class="sand-bars">
        {sorted.map(([label, seconds]) => (
          <div style={{ "--share": seconds / sorted[0][1] }}>
            <dt>{label}</dt>
            <dd>{t("review-seconds", { seconds: Math.round(seconds) })}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function SandSpent({
  game,
  sand,
  nameOf,
}: {
  game: string;
  sand: Verdicts["sand"];
  nameOf: (seat: string) => string;
}) {
  const spent = Object.entries(sand).flatMap(([seat, byVerb]) =>
    Object.entries(byVerb).map(([verb, seconds]) => ({ seat, verb, seconds })),
  );
  if (!spent.length) return null;
  const purpose = (verb: string) => capitalised(t(`${game}-sand-spent`, { verb }));
  return (
    <>
      <Bars title={t("review-sand")} parts={spent.map(({ verb, seconds }) => [purpose(verb), seconds])} />
      <Bars title={t("review-sand-by-seat")} parts={spent.map(({ seat, seconds }) => [nameOf(seat), seconds])} />
      <p class="hint">{t("review-includes-speed")}</p>
    </>
  );
}
