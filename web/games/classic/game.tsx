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
import { ATLAS, COLOURS, citiesOf, DISEASES, isCity } from "./board/geography";
import { Plan } from "./board/plan";
import { partsOf } from "./contents";
import { gloss, mark, present } from "./effects";
import { lesson } from "./lesson";
import { consequence } from "./moves/consequence";
import { asking } from "./moves/phrases";
import { Badge, Spot, Suit, Vial } from "./pieces";
import { Rules } from "./rules";
import { AnyChip, suits } from "./suits";
import { Chip } from "./table/cards";
import { cardsLeft, OUTBREAK_TRACK, RATE_TRACK, statusOf } from "./table/status";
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

type Cured = Parameters<typeof statusOf>[0];

const flasksOf = ({ cured, supply }: Cured) =>
  cured.includes("purple") || (supply && "purple" in supply) ? DISEASES : COLOURS;

/** The rate track counts them, unless it has run out or an Emergency Event has moved it. */
function epidemicsDrawn({ rate_step, resolved, player_piles }: View, { epidemics }: Options) {
  if (rate_step < RATE_TRACK.length - 1) return rate_step - Number(resolved?.includes("sanitation-breakdown") ?? 0);
  return player_piles.reduce((drawn, pile) => drawn - pile.epidemics, Number(epidemics));
}

function Cures({ view }: { view: Cured }) {
  const diseases = flasksOf(view);
  return (
    <span
      class="cures"
      role="img"
      aria-label={t("classic-cures-found", { cures: view.cured.length, of: diseases.length })}
    >
      {diseases.map((colour) => (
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

function Debrief({ view, options }: { view: View; options: Options }) {
  const figures: [string, string | number][] = [
    [t("classic-figure-cures"), `${view.cured.length}/${flasksOf(view).length}`],
    [t("classic-gauge-outbreaks"), `${view.outbreaks}/${OUTBREAK_TRACK}`],
    [t("classic-option-epidemics"), epidemicsDrawn(view, options)],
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
  gloss,
  asking,
  consequence,
  lesson,
  difficulty,
  // The rulebooks have players hide their hands above the introductory level.
  proposed: (options, changed) =>
    ["", "epidemics"].includes(changed) && Number(options.epidemics) > 4 ? { hands: "hidden" } : {},
} satisfies OwnPage<Wire>;
