// What the classic game gives the shell.

import type { OwnPage } from "../../app/types";
import { name, t } from "../../app/words";
import { HEIGHT, WIDTH } from "../../map/atlas";
import { Land, Links } from "../../map/world";
import type { Summary as Listed, View, Wire } from "../../net/generated/classic";
import type { Options } from "../../net/wire";
import { Roles } from "../../start/table-list";
import { Figures } from "../../table/end-screen";
import { apply } from "./apply";
import { ATLAS, COLOURS, citiesOf, isCity } from "./board/geography";
import { Plan } from "./board/plan";
import { partsOf } from "./contents";
import { mark, present } from "./effects";
import { lesson } from "./lesson";
import { asking } from "./phrases";
import { Badge, Spot, Suit, Vial } from "./pieces";
import { Rules } from "./rules";
import { AnyChip, suits } from "./suits";
import { Chip } from "./table/cards";
import { consequence } from "./table/consequence";
import { cardsLeft, OUTBREAK_TRACK, statusOf } from "./table/status";
import { Table } from "./table/table";

function Backdrop() {
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Land atlas={ATLAS} />
      <Links atlas={ATLAS} />
      {citiesOf("").map(({ colour, x, y }) => (
        <g transform={`translate(${x} ${y}) scale(.7)`}>
          <Spot colour={colour} />
        </g>
      ))}
    </svg>
  );
}

function Cures({ view }: { view: Parameters<typeof statusOf>[0] }) {
  return (
    <span class="cures" role="img" aria-label={t("classic-cures-found", { cures: view.cured.length })}>
      {COLOURS.map((colour) => (
        <Vial colour={colour} status={statusOf(view, colour)} />
      ))}
    </span>
  );
}

function Summary({ summary }: { summary: Listed }) {
  const { roles, outbreaks, cards } = summary;
  return (
    <span class="summary">
      <Roles roles={roles} Badge={Badge} />
      <Cures view={summary} />
      <span class="hint">{t("classic-summary", { outbreaks, cards })}</span>
    </span>
  );
}

function Debrief({ view }: { view: View }) {
  const figures: [string, string | number][] = [
    [t("classic-figure-cures"), `${view.cured.length}/${COLOURS.length}`],
    [t("classic-gauge-outbreaks"), `${view.outbreaks}/${OUTBREAK_TRACK}`],
    [t("classic-option-epidemics"), view.rate_step],
    [t("classic-figure-cards"), cardsLeft(view)],
  ];
  return (
    <div class="debrief">
      <Cures view={view} />
      <Figures figures={figures} />
    </div>
  );
}

/** Whatever makes a game easier or harder gives it a line of its own in the history. */
function difficulty({ options }: { options: Options }) {
  if (!options.epidemics) return "";
  const { solo, boxes, challenges } = partsOf(options);
  const level = t("classic-option-epidemics-choice", { choice: Number(options.epidemics) });
  const added = [solo && t("classic-solo"), boxes.length && t("classic-mix-more-roles")];
  return [level, ...added, ...challenges.map((each) => name(each))].filter(Boolean).join(" · ");
}

export default {
  Table,
  Backdrop,
  Summary,
  Badge,
  Rules,
  Debrief,
  Plan,
  box: { Chip: AnyChip, suits, ignores: ["hands"] },
  tracker: { options: ["players", "epidemics", "edition", "boxes"], Suit },
  suits: [...COLOURS],
  handing: { Chip, cards: (view, seat) => view.players.find((each) => each.seat === seat)?.hand.filter(isCity) ?? [] },
  apply,
  present,
  mark,
  asking,
  consequence,
  lesson,
  difficulty,
  // The rulebooks have players hide their hands above the introductory level.
  proposed: (options, changed) =>
    ["", "epidemics"].includes(changed) && Number(options.epidemics) > 4 ? { hands: "hidden" } : {},
} satisfies OwnPage<Wire>;
