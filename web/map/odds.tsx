// The tags that the odds put under a city's name.

import { percent } from "../app/words";

const LIKELY = 0.15;

/** `breaking` is the chance that the city overflows. */
export function OddsTags({ drawn, breaking, y }: { drawn: number; breaking: number; y: number }) {
  const tags = [
    drawn > 0 && { kind: drawn < LIKELY ? "drawn unlikely" : "drawn", words: percent(drawn), width: 28 },
    breaking > 0 && { kind: "breaking", words: `✸${percent(breaking)}`, width: 38 },
  ].filter((tag) => tag !== false);
  const start = -tags.reduce((all, tag) => all + tag.width, 0) / 2;
  return tags.map(({ kind, words, width }, n) => (
    <g class={`odds-tag ${kind}`} transform={`translate(${start + n * tags[0].width} ${y})`}>
      <rect width={width} height="13" rx="3" />
      <text x={width / 2} y="10.3">
        {words}
      </text>
    </g>
  ));
}
