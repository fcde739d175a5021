// What Rapid Response gives the shell.

import { Figures } from "../../table/end-screen";
import { Roles } from "../../start/table-list";
import { capitalised, t } from "../../app/words";
import { supplied } from "./table/gauges";
import { lesson } from "./lesson";
import { Badge, Sign, SYMBOLS } from "./pieces";
import { Rules } from "./rules";
import { Table } from "./table/table";
import type { OwnPage } from "../../app/types";
import type { View } from "./types";

function Backdrop() {
  const stops = Array.from({ length: 24 }, (_, n) => (n * Math.PI) / 12);
  return (
    <svg class="rr-backdrop" viewBox="0 0 1100 650" preserveAspectRatio="xMidYMid slice">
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

function Summary({
  summary: { roles, delivered, cities, timer },
}: {
  summary: { roles: string[]; delivered: number; cities: number; timer: string };
}) {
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
      <Sign of="plane" kind="rr-emblem" />
      <Figures figures={Object.entries(figures).map(([term, figure]) => [t(`rapid-response-${term}`), figure])} />
      <Mark timer={view.timer} />
    </div>
  );
}

function Plan({ moves }: { moves: string[] }) {
  return (
    <ol class="plan">
      {moves.map((move) => {
        const [, verb, ...args] = move.split(" ");
        return (
          <li>{capitalised(t("rapid-response-step", { verb, target: args[0] ?? "", things: args.join(" ") }))}</li>
        );
      })}
    </ol>
  );
}

const SOUNDS: Record<string, string> = {
  rolled: "dice",
  rerolled: "dice",
  "pawn-moved": "step",
  "plane-flew": "flight",
  "dice-assigned": "card",
  "crates-made": "thud",
  "waste-recycled": "good",
  "urgent-delivered": "good",
  "city-supplied": "triumph",
  "time-ran-out": "alarm",
  "turn-began": "call",
};

const STYLES: Record<string, string> = {
  "turn-began": "heading",
  "city-supplied": "good",
  "urgent-delivered": "good",
  "time-ran-out": "warning",
  "crisis-drawn": "warning",
  rolled: "detail",
  rerolled: "detail",
  "pawn-moved": "detail",
};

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
    const clock = timer === "standard" ? "" : t("rapid-response-option-timer-choice", { choice: timer });
    const cities = difficulty ? t("rapid-response-option-difficulty-choice", { choice: difficulty }) : "";
    return [cities, clock].filter(Boolean).join(" · ");
  },
  // Every second counts here, so no effect holds the next state back.
  apply: (view) => view,
  beat: (effect) => ({ milliseconds: 0, sound: effect.result?.startsWith("lost") ? "defeat" : SOUNDS[effect.type] }),
  logged: (effect) => ({ style: STYLES[effect.type] ?? "" }),
} satisfies OwnPage<View>;
