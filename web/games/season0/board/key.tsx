// The key to the map. It leaves out the marks of parts that are not in play.

import type { Children } from "../../../app/types";
import { name, t } from "../../../app/words";
import { Cube, Held } from "../../../map/pieces/pieces";
import { Agent, Safehouse, SHAPES, Shape, SIGNS, Sign, Target, Van } from "../pieces";
import { SIDES } from "./geography";

/** Each is drawn about 28 across. */
const MARKS: Record<string, () => Children> = {
  target: () => <Target kind="" radius={9} />,
  maybe: () => <Target kind="maybe" radius={11} />,
  safehouse: () => (
    <g transform="translate(0 2) scale(.75)">
      <Safehouse />
    </g>
  ),
  agent: () => (
    <g transform="translate(0 12)">
      <Agent />
    </g>
  ),
  team: () => <Van side="soviet" active={false} />,
  held: () => (
    <g transform="scale(1.4) translate(9 -2)">
      <Held by="s0-p1" />
    </g>
  ),
  next: () => <circle class="drawn-next" r="10" />,
  "in-reach": () => <circle class="in-reach" r="10" />,
  discarded: () => <path class="s0-spot s0-allied hollow" d={SHAPES.allied} />,
  pursuit: () => <Target kind="pursuit" radius={9} />,
  cube: () => (
    <g transform="translate(0 10) scale(1.2)">
      <Cube kind="s0-infection" />
    </g>
  ),
};

const BROUGHT_BY: Record<string, string[]> = {
  pursuit: ["pursuit"],
  trials: ["exposed"],
  disease: ["cube", "outbreaks", "exposed", "contaminated"],
  satellites: ["centre", "bugs"],
};

export function Key({ parts }: { parts: string[] }) {
  const inPlay = (mark: string) =>
    !Object.values(BROUGHT_BY).flat().includes(mark) || parts.some((part) => BROUGHT_BY[part]?.includes(mark));
  return (
    <>
      {SIDES.map((side) => (
        <p class="s0-keyed">
          <Shape side={side} />
          {name(side)}
        </p>
      ))}
      {Object.keys(MARKS)
        .filter(inPlay)
        .map((mark) => (
          <p class="s0-keyed">
            <svg class="s0-mark" viewBox="-15 -15 30 30" aria-hidden="true">
              <circle r="15" />
              {MARKS[mark]()}
            </svg>
            {t("season0-mark", { mark })}
          </p>
        ))}
      {Object.keys(SIGNS)
        .filter(inPlay)
        .map((sign) => (
          <p class="s0-keyed">
            <Sign of={sign} />
            {t("season0-sign", { sign })}
          </p>
        ))}
    </>
  );
}
