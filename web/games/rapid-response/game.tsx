// What Rapid Response gives the shell.

import type { OwnPage } from "../../app/types";
import { capitalised, name, t } from "../../app/words";
import type { Summary as Listed, View, Wire } from "../../net/generated/rapid-response";
import type { MoveData } from "../../net/generated/server";
import { Roles } from "../../start/table-list";
import { Figures } from "../../table/end-screen";
import { present } from "./effects";
import { lesson } from "./lesson";
import { Badge, Parachute, Sign, SYMBOLS } from "./pieces";
import { Rules } from "./rules";
import { supplied } from "./table/gauges";
import { Table } from "./table/table";

function Backdrop() {
  const stops = Array.from({ length: 24 }, (_, n) => (n * Math.PI) / 12);
  return (
    <svg class="rr-backdrop" viewBox="0 0 1100 650" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <g transform="translate(770 310)">
        <circle class="path" r="260" />
        {stops.map((angle, n) => (
          <circle
            class={n % 7 === 2 ? "in-need" : ""}
            cx={260 * Math.sin(angle)}
            cy={260 * Math.cos(angle)}
            r={n % 7 === 2 ? 11 : 6}
          />
        ))}
        <path d={SYMBOLS.plane} transform="rotate(50) scale(18)" />
      </g>
    </svg>
  );
}

const Mark = ({ timer }: { timer: string }) =>
  timer !== "standard" && <strong class="rr-mark">{t("rapid-response-played-with", { timer })}</strong>;

function Summary({ summary: { roles, delivered, cities, timer } }: { summary: Listed }) {
  return (
    <span class="summary">
      <Roles roles={roles} Badge={Badge} />
      <span class="hint">{t("rapid-response-summary", { delivered, cities })}</span>
      <Mark timer={timer} />
    </span>
  );
}

function Debrief({ view }: { view: View }) {
  const figures = { supplied: supplied(view), tokens: view.tokens, waste: `${view.waste}/${view.waste_that_loses}` };
  return (
    <div class="debrief">
      <ul class="rr-drops">
        {[...view.delivered, ...view.cities].map((city, n) => (
          <li class={n < view.delivered.length ? "" : "missed"} style={{ "--n": n }}>
            {n < view.delivered.length ? <Parachute /> : <Sign of="city" />}
            {n < view.delivered.length ? name(city) : <s>{name(city)}</s>}
          </li>
        ))}
      </ul>
      <Figures figures={Object.entries(figures).map(([term, figure]) => [t(`rapid-response-${term}`), figure])} />
      <Mark timer={view.timer} />
    </div>
  );
}

function Plan({ moves }: { moves: MoveData[] }) {
  return (
    <ol class="plan">
      {moves.map(({ verb, args }) => (
        <li>{capitalised(t("rapid-response-step", { verb, target: args[0] ?? "", things: args.join(" ") }))}</li>
      ))}
    </ol>
  );
}

export default {
  Table,
  Backdrop,
  Summary,
  Badge,
  Rules,
  Debrief,
  Plan,
  lesson,
  difficulty({ options: { difficulty, timer } }) {
    const clock = timer === "standard" ? "" : t("rapid-response-option-timer-choice", { choice: String(timer) });
    const cities = difficulty ? t("rapid-response-option-difficulty-choice", { choice: String(difficulty) }) : "";
    return [cities, clock].filter(Boolean).join(" · ");
  },
  apply: (view) => view,
  present,
} satisfies OwnPage<Wire>;
