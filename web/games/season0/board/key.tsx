// The key to the map. It leaves out the marks of parts that are not in play.

import type { Children } from "../../../app/types";
import { name, t } from "../../../app/words";
import { AGENT, Cost, SAFEHOUSE, Shape, SIGNS, Sign, Van } from "../pieces";
import { SIDES } from "./geography";

/** Each is drawn about 28 across. */
const MARKS: Record<string, () => Children> = {
  drive: () => (
    <g transform="scale(1.7)">
      <Cost actions={2} />
    </g>
  ),
  flight: () => (
    <g transform="scale(1.7)">
      <Cost actions={1} card />
    </g>
  ),
  target: () => <circle class="s0-target" r="11" />,
  maybe: () => <circle class="s0-target maybe" r="11" />,
  safehouse: () => <path class="s0-safehouse" d={SAFEHOUSE} transform="scale(.75)" />,
  agent: () => <path d={AGENT} transform="scale(1.6)" />,
  team: () => <Van side="soviet" active={false} />,
  pursuit: () => <circle class="s0-target pursuit" r="11" />,
  cube: () => (
    <g class="s0-cubes">
      <rect x="-7" y="-7" width="14" height="14" rx="2" />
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
