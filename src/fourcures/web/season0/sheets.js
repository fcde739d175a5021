// The dialogs that a click on something opens: what it is, and what can be done with it.

import { html, useState } from "../vendor/bundle.js";
import { CardOrder } from "../shell/card-order.js";
import { Button, Dialog } from "../shell/controls.js";
import { RulesLink } from "../shell/rules.js";
import { name, percent, sentence, t, written } from "../shell/words.js";
import { cardName, Chip, Chips, digitOf, ThreatChip } from "./cards.js";
import { facts } from "./city.js";
import { bySuit, cityOf, isCity, suitOf } from "./geography.js";
import { CITIES } from "./layout.js";
import { lesson } from "./lesson.js";
import { ObjectiveFile, standing } from "./objectives.js";
import { Explained, pageInUse, PassportPage } from "./passport.js";
import { aboutVerb, inWords, legs, teamName, verbName } from "./phrases.js";
import { FloorPlan } from "./site.js";

/** @import { Children } from "../shell/types.js" */
/** @import { Desk } from "./desk.js" */
/** @typedef {{desk: Desk, about: string}} SheetProps */

/** The actions that have a button of their own, and those that the map does. @type {Record<string, string[]>} */
export const BUTTONS = {
  neutralise: ["neutralise"],
  transfer: ["give", "take"],
  build: ["build"],
  assemble: ["assemble"],
  identify: ["identify"],
  acquire: ["acquire"],
};
const ONLY_INSIDE = ["infiltrate", "unlock", "exit"];
const BY_POINTING = ["drive", "fly", "charter", "site-visit", "hop", "visa", "drive-team", "continue"];
const IN_A_CITY = [
  "neutralise",
  "purge",
  "disinfect",
  "build",
  "assemble",
  "identify",
  "checkpoint",
  "enter",
  "treatment",
  "disable",
  "change-alias",
];

/** @param {Desk} desk */
export const otherActions = (desk) =>
  desk.guide.actions.filter(
    (verb) => ![...BY_POINTING, ...ONLY_INSIDE, ...Object.values(BUTTONS).flat()].includes(verb),
  );

/** The events that this device's seats hold. @param {Desk} desk */
export const ourEvents = ({ view, session }) =>
  view.players
    .filter(({ seat }) => session.isMine(seat))
    .flatMap(({ hand }) => hand.filter((card) => suitOf(card) === "event"));

/** The topic of the rules that explains each sheet, or each gauge. @type {Record<string, string>} */
const TOPICS = {
  city: "actions",
  card: "actions",
  more: "actions",
  player: "cover",
  objective: "targets",
  briefing: "goal",
  deck: "turn",
  threat: "threats",
  incidents: "threats",
  agents: "threats",
  cubes: "disease",
  "in-force": "restrictions",
};

/** @param {{desk: Desk, title: Children, kind?: string, children: Children}} props */
function Sheet({ desk, title, kind, children }) {
  const { kind: sheet = "", about = "" } = desk.sheet.value ?? {};
  const topic = TOPICS[sheet === "gauge" ? about : sheet];
  return html`<${Dialog} title=${title} kind=${kind} near=${desk.sheet.value?.near} onClose=${desk.close}
    >${children}${topic && html`<${RulesLink} session=${desk.session} topic=${topic} />`}<//
  >`;
}

/** With no `label` of its own, it also says what it does. @param {{desk: Desk, verb: string, label?: string}} props */
function Doing({ desk, verb, label }) {
  const moves = desk.moves(verb);
  const why = desk.guide.refusals[verb];
  const about = !label && aboutVerb(verb);
  const hint = moves.length ? about : why && sentence(why);
  return html`
    <button type="button" class="way" data-action=${verb} disabled=${!moves.length} onClick=${() => desk.begin(moves)}>
      <strong>${label ?? verbName(verb)}</strong>${hint && html`<span class="hint">${hint}</span>`}
    </button>
  `;
}

/** @param {SheetProps} props */
function CitySheet({ desk, about: city }) {
  const { view } = desk;
  const here = desk.whereIs(view.turn) === city;
  const teams = Object.keys(view.teams).filter(
    (team) => view.teams[team] === city && desk.guide.routes[team] && team !== desk.piece,
  );
  /** @param {string} team */
  const steer = (team) => {
    desk.piece = team;
    desk.close();
  };
  return html`
    <${Sheet} desk=${desk} title=${name(city)}>
      <p class="hint">${facts(view, cityOf(city)).join(" · ")}</p>
      ${(desk.routes[city] ?? []).map(
        ({ moves, card, at_once }) => html`
          <button
            type="button"
            class="way"
            onClick=${() => desk.follow({ moves, card, at_once })}
            onMouseEnter=${() => (desk.preview.value = moves)}
          >
            <span
              >${legs(moves)
                .map((leg) => inWords({ ...leg, cards: [] }))
                .join("; ")}</span
            >
            <span class="price"
              ><b>${t("season0-cost", { actions: moves.length, card: String(Boolean(card)) })}</b
              >${card && html`<${Chip} card=${card} />`}</span
            >
          </button>
        `,
      )}
      ${here && IN_A_CITY.filter((verb) => desk.moves(verb).length).map((verb) => html`<${Doing} desk=${desk} verb=${verb} />`)}
      ${teams.map((team) => html`<button type="button" class="way" onClick=${() => steer(team)}><strong>${verbName("drive-team")}: ${teamName(team)}</strong></button>`)}
    <//>
  `;
}

/** @param {SheetProps} props */
function CardSheet({ desk, about: card }) {
  const discard = desk.moves("discard").find((move) => move.args[0] === card);
  const digit = digitOf(desk.view, card);
  return html`
    <${Sheet} desk=${desk} title=${cardName(card)}>
      ${
        isCity(card)
          ? html`<p>
              ${t("season0-city-card", { side: cityOf(card).side, region: cityOf(card).region })}${digit > 0 && ` ${t("season0-keypad", { digit })}`}
            </p>`
          : html`<p>${t(`season0-about-${card}`)}</p>`
      }
      ${ourEvents(desk).includes(card) && html`<${Doing} desk=${desk} verb=${card} label=${t("season0-play-event")} />`}
      ${discard && html`<button type="button" class="way" onClick=${() => desk.play(discard.text)}><strong>${verbName("discard")}</strong></button>`}
    <//>
  `;
}

/** @param {SheetProps} props */
function MoreSheet({ desk }) {
  const verbs = [...ourEvents(desk), ...(desk.session.isMine(desk.view.turn) ? otherActions(desk) : [])];
  const possible = (/** @type {string} */ verb) => Number(desk.moves(verb).length > 0);
  return html`
    <${Sheet} desk=${desk} title=${t("season0-more")}>
      ${verbs.toSorted((one, other) => possible(other) - possible(one)).map((verb) => html`<${Doing} desk=${desk} verb=${verb} />`)}
      <p class="hint">${t("season0-travel-hint")}</p>
    <//>
  `;
}

/** @param {SheetProps} props */
function EndTurnSheet({ desk }) {
  const { turn, actions_left } = desk.view;
  const cover = desk.guide.cover_at_stake;
  return html`
    <${Sheet} desk=${desk} title=${t("end-turn")}>
      ${actions_left > 0 && html`<p>${t("actions-left", { actions: actions_left })}. ${t("end-early")}</p>`}
      ${cover > 0 && html`<p class="warning">${t("season0-cover-warning", { cover, city: desk.whereIs(turn), temporary: String(!pageInUse(desk.player(turn))) })}</p>`}
      <div class="buttons">
        <${Button} onClick=${desk.close} data-first>${t("cancel")}<//>
        <${Button} kind="primary" onClick=${() => desk.play(`${turn} continue`)}>${t("end-turn")}<//>
      </div>
    <//>
  `;
}

/** @param {SheetProps} props */
function OrderSheet({ desk }) {
  const { view } = desk;
  const [order, setOrder] = useState(view.threat_layers[0]);
  return html`
    <${Sheet} desk=${desk} title=${name("intercept")} kind="aside">
      <p>${t("season0-order-hint")}</p>
      <${CardOrder}
        order=${order}
        soon=${view.threats_left || view.threat_level}
        nameOf=${cardName}
        row=${(/** @type {string} */ card) => html`<${ThreatChip} view=${view} card=${card} />`}
        onChange=${setOrder}
      />
      <${Button} kind="primary" onClick=${() => desk.play(`${view.pending[0].seat} order ${order.join(" ")}`)}
        >${t("put-back")}<//
      >
    <//>
  `;
}

/** @param {SheetProps} props */
function PlayerSheet({ desk, about: seat }) {
  const { passport, powers } = desk.player(seat);
  const inUse = pageInUse(desk.player(seat));
  const temporary = !inUse && powers[0];
  return html`
    <${Sheet} desk=${desk} title=${desk.session.nameOf(seat)} kind=${passport.length > 1 ? "widest reading" : ""}>
      ${
        temporary &&
        html`<${Explained} of=${temporary} />
          <p class="hint">${t("season0-temporary")}</p>`
      }
      <div class="s0-pages">
        ${passport.map((page) => html`<${PassportPage} alias=${page} inUse=${page === inUse} />`)}
      </div>
    <//>
  `;
}

/** @param {SheetProps} props */
function ObjectiveSheet({ desk, about }) {
  const objective = desk.view.objectives[Number(about)];
  const { status, region, places, spread, rooms, chance } = objective;
  const open = status === "open";
  const ruledOut = CITIES.filter((city) => city.region === region && !places.includes(city.id)).map((city) => city.id);
  return html`
    <${Sheet}
      desk=${desk}
      title=${t(open ? "season0-objective-number" : "season0-debrief", { number: Number(about) + 1 })}
      kind=${rooms?.length > 6 ? "widest reading" : "wide reading"}
    >
      <${ObjectiveFile} objective=${objective} number=${Number(about) + 1} />
      ${
        open &&
        region &&
        html`<h3>${t("season0-still-possible")}</h3>
          <${Chips} cards=${places} />
          <p>${t("season0-acquire-chance", { chance: percent(chance), sure: String(chance === 1) })}</p>
          <h3>${t("season0-ruled-out")}</h3>
          <${Chips} cards=${ruledOut} />`
      }
      ${
        open &&
        spread &&
        html`<p>${standing(objective)}</p>
          <h3>${t("season0-next-spread")}</h3>
          <${Chips} cards=${spread} />`
      }
      ${
        open &&
        rooms &&
        html`<${FloorPlan} site=${objective} />
          <p class="hint">${t("season0-plan-key")}</p>`
      }
    <//>
  `;
}

/** @param {SheetProps} props */
function BriefingSheet({ desk }) {
  const { view, session } = desk;
  return html`
    <${Sheet} desk=${desk} title=${written(view.mission.title)} kind="wide reading s0-briefing">
      ${view.mission.briefing && html`<p class="s0-typed">${written(view.mission.briefing)}</p>`}
      ${view.objectives.map((objective, n) => html`<${ObjectiveFile} objective=${objective} number=${n + 1} />`)}
      <div class="buttons">
        ${!view.result && !session.state.campaign && html`<${Button} onClick=${() => lesson.begin(session.id)}>${t("lesson-offer")}<//>`}
        <${Button} kind="primary" onClick=${desk.close}>${t("got-it")}<//>
      </div>
    <//>
  `;
}

/** @param {SheetProps} props */
function ThreatsSheet({ desk }) {
  const { view } = desk;
  /** @param {string[]} cards */
  const chips = (cards) =>
    cards.length
      ? html`<div class="chips">${bySuit(cards).map((card) => html`<${ThreatChip} view=${view} card=${card} />`)}</div>`
      : html`<${Chips} cards=${[]} />`;
  return html`
    <${Sheet} desk=${desk} title=${t("season0-gauge", { gauge: "threat" })} kind="wide reading">
      <p>${t("season0-explain", { gauge: "threat" })}</p>
      <h3>${t("season0-pile", { pile: "discards" })}</h3>
      ${chips(view.threat_discard)}
      ${
        view.threat_layers.length > 1 &&
        html`<h3>${t("season0-pile", { pile: "top" })}</h3>
          <ol class="layers">
            ${view.threat_layers.slice(0, -1).map((layer) => html`<li>${chips(layer)}</li>`)}
          </ol>`
      }
      <h3>${t("season0-pile", { pile: "game-end" })}</h3>
      ${chips(view.game_end)}
    <//>
  `;
}

/** @param {SheetProps} props */
function DeckSheet({ desk }) {
  const { player_piles, player_discard } = desk.view;
  return html`
    <${Sheet} desk=${desk} title=${t("season0-gauge", { gauge: "deck" })} kind="wide reading">
      <p>${t("season0-explain", { gauge: "deck" })}</p>
      <ol class="piles">
        ${player_piles.map((pile) => html`<li class=${pile.escalations ? "armed" : ""}>${t("season0-player-pile", { cards: pile.cards, escalations: pile.escalations, satellites: pile.satellites })}</li>`)}
      </ol>
      <h3>${t("season0-pile", { pile: "discards" })}</h3>
      <${Chips} cards=${player_discard} />
    <//>
  `;
}

/** @param {SheetProps} props */
function GaugeSheet({ desk, about: gauge }) {
  const { restrictions, lasting, parts } = desk.view;
  const explained = gauge === "incidents" && parts.includes("disease") ? "outbreaks" : gauge;
  return html`
    <${Sheet} desk=${desk} title=${t("season0-gauge", { gauge })}>
      ${gauge === "in-force" ? [...restrictions, ...lasting].map((each) => html`<${Explained} of=${each} />`) : html`<p>${t("season0-explain", { gauge: explained })}</p>`}
    <//>
  `;
}

/** @type {Record<string, (props: SheetProps) => unknown>} */
const SHEETS = {
  city: CitySheet,
  card: CardSheet,
  more: MoreSheet,
  "end-turn": EndTurnSheet,
  order: OrderSheet,
  player: PlayerSheet,
  objective: ObjectiveSheet,
  briefing: BriefingSheet,
  threat: ThreatsSheet,
  deck: DeckSheet,
  gauge: GaugeSheet,
};

/** @param {{desk: Desk}} props */
export function OpenSheet({ desk }) {
  const sheet = desk.sheet.value;
  return sheet && html`<${SHEETS[sheet.kind]} key=${sheet.kind + sheet.about} desk=${desk} about=${sheet.about} />`;
}
