// What Season 0 gives the shell.

import type { OwnPage } from "../../app/types";
import { t, written } from "../../app/words";
import type { Summary as Listed, View, Wire } from "../../net/generated/season0";
import { Roles } from "../../start/table-list";
import { Chart } from "./board/chart";
import { isCity } from "./board/geography";
import * as campaign from "./campaign/home";
import { apply, present } from "./effects";
import { lesson } from "./lesson";
import { asking, Plan } from "./phrases";
import { Badge, SHAPES } from "./pieces";
import { Rules } from "./rules";
import { Chip } from "./table/cards";
import { consequence } from "./table/consequence";
import { ObjectiveFile } from "./table/objectives";
import { Table } from "./table/table";

function Summary({ summary: { title, roles, objectives, cards } }: { summary: Listed }) {
  const completed = objectives.filter((status) => status === "completed").length;
  return (
    <span class="summary">
      <Roles roles={roles} Badge={Badge} />
      <span class="hint">
        {written(title)} · {t("season0-summary", { completed, objectives: objectives.length, cards })}
      </span>
    </span>
  );
}

const Suit = ({ of }: { of: string }) => (
  <svg class={`s0-${of}`} viewBox="-11 -11 22 22" aria-hidden="true">
    {SHAPES[of] ? <path d={SHAPES[of]} fill="var(--light)" /> : <circle r="5" fill="var(--danger)" />}
  </svg>
);

function Debrief({ view }: { view: View }) {
  return (
    <div class="s0-debrief">
      <strong class={`s0-stamp s0-${view.grade}`}>{t("season0-grade", { grade: String(view.grade) })}</strong>
      {view.objectives.map((objective, n) => (
        <ObjectiveFile objective={objective} number={n + 1} />
      ))}
    </div>
  );
}

export default {
  Table,
  Backdrop: () => <Chart />,
  Summary,
  Badge,
  Rules,
  Debrief,
  Plan,
  campaign,
  lesson,
  tracker: { options: ["players"], Suit },
  suits: Object.keys(SHAPES),
  difficulty: ({ summary }) => written(summary.title),
  handing: { Chip, cards: (view, seat) => view.players.find((each) => each.seat === seat)?.hand.filter(isCity) ?? [] },
  apply,
  present,
  asking,
  consequence,
  roleOf(view, seat) {
    const player = view.players.find((each) => each.seat === seat);
    return player?.powers[0] ?? player?.passport.find((page) => !page.burned)?.occupation ?? "no-alias";
  },
} satisfies OwnPage<Wire>;
