// The small dialogs that ask how a move should go.

import { html, useState } from "../vendor/bundle.js";
import { Button, Confirm, Dialog } from "../shell/controls.js";
import { RulesLink } from "../shell/rules.js";
import { name, t } from "../shell/words.js";
import { ActionButtons, ourEvents } from "./action-bar.js";
import { Card, Chip, CubesIn } from "./cards.js";
import { bySuit, isCity, suitOf } from "./geography.js";
import { oddsInWords } from "./odds.js";
import { journey, sharing } from "./phrases.js";
import { Badge, Cubes, PICTURES, Suit } from "./pieces.js";
import { fullCities } from "./status.js";

/** @import { Children } from "../shell/types.js" */
/** @import { Choices } from "./choices.js" */

/** @typedef {{choices: Choices, about: string}} SheetProps */

/** @param {{choices: Choices, title: Children, topic: string, kind?: string, children: Children}} props `topic` is of the rules. */
export function Sheet({ choices, title, topic, kind, children }) {
  return html`<${Dialog} title=${title} kind=${kind} near=${choices.sheet.value?.near} onClose=${choices.close}
    >${children}<${RulesLink} session=${choices.session} topic=${topic}
  /><//>`;
}

/** @param {{onClick: (event: Event) => void, children: Children}} props */
function Way({ children, ...rest }) {
  return html`<button type="button" class="way" ...${rest}>${children}</button>`;
}

/** The ways to a city; in one's own, what can be done there; and otherwise why it is out of reach. @param {SheetProps} props */
export function CitySheet({ choices, about: city }) {
  const { view, session } = choices;
  const routes = choices.routes[city] ?? [];
  const here = choices.player(view.turn).city === city && session.isMine(view.turn) && !choices.whyNot("travel");
  const standing = choices.player(choices.pawn).city === city;
  const point = () => {
    choices.close();
    session.send("point", { places: [city] });
  };
  return html`
    <${Sheet}
      choices=${choices}
      topic=${here ? "actions" : "travel"}
      title=${html`<${Suit} of=${suitOf(city)} />${name(city)}<${CubesIn} view=${view} city=${city} />`}
    >
      ${routes.map((route, n) => {
        const show = () => (choices.preview.value = choices.path(route));
        return html`
          <${Way}
            data-first=${n === 0 || undefined}
            onClick=${() => choices.play(...route.moves)}
            onMouseEnter=${show}
            onFocus=${show}
          >
            <span>${journey(route.moves)}</span>
            <span class="price">
              <b>${t("classic-cost", { actions: route.moves.length })}</b>
              ${route.card ? html`${t("classic-and-card")}<${Chip} card=${route.card} />` : t("classic-no-card")}
            </span>
          <//>
        `;
      })}
      ${here && html`<div class="buttons actions"><${ActionButtons} choices=${choices} /></div>`}
      ${!here && !routes.length && !standing && html`<p>${choices.whyNot("travel") || t("classic-out-of-reach", { actions: view.actions_left })}</p>`}
      ${fullCities(view).includes(city) && html`<p class="warning">${t("classic-about-to-break-out")}</p>`}
      <p class="hint">
        ${t("classic-infection-card-is", { where: whereIsInfectionCard(choices, city) })} ${oddsInWords(choices, city)}
      </p>
      ${session.hasCompany && session.state.you.invited && html`<${Button} icon="pin" onClick=${point}>${t("point-here")}<//>`}
    <//>
  `;
}

/** @param {Choices} choices @param {string} city */
function whereIsInfectionCard({ view }, city) {
  if (view.infection_discard.includes(city)) return "discard";
  if (view.infection_removed.includes(city)) return "removed";
  return view.infection_layers.at(-1)?.includes(city) ? "deck" : "top";
}

/** What a card does, and each use that it has now. @param {SheetProps} props */
export function CardSheet({ choices, about: card }) {
  const { view, session } = choices;
  const holder = view.players.find((player) => player.hand.includes(card) || player.stored === card);
  const ours = holder && session.isMine(holder.seat);
  const acting = holder?.seat === view.turn;
  const pawn = choices.pawn === view.turn ? undefined : choices.pawn;
  /** @param {string[]} verbs */
  const naming = (...verbs) => choices.moves(...verbs).filter((move) => move.args[0] === card);
  const direct = naming("direct").find((move) => move.args[1] === pawn);
  const charters =
    acting && choices.player(choices.pawn).city === card
      ? choices.moves("charter").filter((move) => move.args[1] === pawn)
      : [];
  const deployments = choices.moves("deploy").filter((move) => move.args[1] === card);
  /** @param {string} use @param {(event: Event) => void} onClick */
  const use = (use, onClick) => html`<${Way} onClick=${onClick}>${t("classic-use", { use, city: card })}<//>`;
  return html`
    <${Sheet} choices=${choices} topic=${isCity(card) ? "actions" : card} title=${name(card)}>
      <div class="explained">
        <${Card} card=${card} />
        <p>
          ${isCity(card) ? t("classic-about-city-card", { city: card, colour: suitOf(card) }) : t(`classic-about-${card}`)}
        </p>
      </div>
      ${direct && use("direct", () => choices.play(direct.text))}
      ${charters.length > 0 && use("charter", () => choices.pickCity(t("classic-pick-flight"), charters))}
      ${deployments.length > 0 && use("deploy", () => choices.pickCity(t("classic-pick-flight"), deployments))}
      ${naming("give", "take").map((move) => html`<${Way} onClick=${() => choices.play(move.text)}>${sharing(move)}<//>`)}
      ${ours && !isCity(card) && html`<${PlayEvent} choices=${choices} card=${card} />`}
      ${naming("discard").map((move) => html`<${Button} icon="trash" onClick=${() => choices.play(move.text)}>${t("classic-discard")}<//>`)}
    <//>
  `;
}

/** @param {{choices: Choices, card: string}} props */
function PlayEvent({ choices, card }) {
  const why = choices.whyNot(card) || (choices.moves(card).length ? "" : t("classic-wait-a-moment"));
  return html`
    <${Button}
      kind="primary"
      icon=${PICTURES[card]}
      why=${why}
      onClick=${(/** @type {Event} */ event) => choices.begin(card, event)}
    >
      ${t("classic-play-event", { card })}
    <//>
    ${why && html`<p class="hint">${why}</p>`}
  `;
}

/** @param {SheetProps} props */
export function EventsSheet({ choices }) {
  return html`
    <${Sheet} choices=${choices} topic="events" title=${t("classic-events")}>
      ${ourEvents(choices).map(
        (card) =>
          html`<p>${t(`classic-about-${card}`)}</p>
            <${PlayEvent} choices=${choices} card=${card} />`,
      )}
    <//>
  `;
}

/** @param {SheetProps} props */
export function TreatSheet({ choices }) {
  const cubes = choices.view.cubes[choices.player(choices.view.turn).city];
  return html`
    <${Sheet} choices=${choices} topic="treat" title=${t("classic-treat-which")}>
      ${choices.moves("treat").map(
        ({ text, args: [colour] }) => html`
          <${Way} onClick=${() => choices.play(text)}>
            <span class="price"
              ><${Cubes}
                colour=${colour}
                number=${cubes[colour]}
              />${t("classic-cubes", { colour, number: cubes[colour] })}</span
            >
          <//>
        `,
      )}
    <//>
  `;
}

/** @param {SheetProps} props */
export function ShareSheet({ choices }) {
  return html`
    <${Sheet} choices=${choices} topic="share" title=${t("classic-share-which")}>
      ${choices.moves("give", "take").map(
        (move) => html`
          <${Way} onClick=${() => choices.play(move.text)}>
            <span class="price"><${Suit} of=${suitOf(move.args[0])} /><span>${sharing(move)}</span></span>
          <//>
        `,
      )}
    <//>
  `;
}

/** With more cards than a cure takes, the player picks which to spend. @param {SheetProps} props */
export function CureSheet({ choices }) {
  const moves = choices.moves("cure");
  const [chosen, setChosen] = useState(moves[0]?.args ?? []);
  const needed = moves[0]?.args.length ?? 0;
  const move = moves.find(({ args }) => args.length === chosen.length && args.every((card) => chosen.includes(card)));
  /** @param {string} card */
  const toggle = (card) =>
    setChosen(chosen.includes(card) ? chosen.filter((each) => each !== card) : [...chosen, card]);
  return html`
    <${Sheet} choices=${choices} topic="cure" title=${t("classic-cure-which", { number: needed })}>
      <div class="chips large" data-repeats>
        ${bySuit([...new Set(moves.flatMap((each) => each.args))]).map(
          (card) => html`<${Chip} card=${card} aria-pressed=${chosen.includes(card)} onClick=${() => toggle(card)} />`,
        )}
      </div>
      <p class="hint">${t("classic-cure-chosen", { chosen: chosen.length, number: needed })}</p>
      <${Button}
        kind="primary"
        icon=${PICTURES.cure}
        why=${move ? "" : t("classic-cure-which", { number: needed })}
        onClick=${() => move && choices.play(move.text)}
      >
        ${t("classic-discover-cure")}
      <//>
    <//>
  `;
}

/** @param {SheetProps} props */
export function StoreSheet({ choices }) {
  return html`
    <${Sheet} choices=${choices} topic="contingency-planner" title=${t("classic-store-which")}>
      ${choices
        .moves("store")
        .map(
          ({ text, args: [card] }) =>
            html`<${Way} onClick=${() => choices.play(text)}
              ><b>${name(card)}</b><span class="hint">${t(`classic-about-${card}`)}</span><//
            >`,
        )}
    <//>
  `;
}

/** @param {SheetProps} props */
export function AirliftSheet({ choices }) {
  return html`
    <${Sheet} choices=${choices} topic="airlift" title=${t("classic-airlift-whom")}>
      ${choices.view.players.map(({ seat, role, city }) => {
        const moves = choices.moves("airlift").filter((move) => move.args[1] === seat);
        return html`
          <${Way} onClick=${() => choices.pickCity(t("classic-pick-airlift", { seat }), moves)}>
            <span class="price"><${Badge} of=${role} /><b>${choices.session.nameOf(seat)}</b>${name(city)}</span>
          <//>
        `;
      })}
    <//>
  `;
}

/** @param {SheetProps} props */
export function ResilienceSheet({ choices }) {
  const { view } = choices;
  const cubesIn = (/** @type {string} */ city) => view.cubes[city]?.[suitOf(city)] ?? 0;
  const moves = choices
    .moves("resilient-population")
    .sort((one, other) => cubesIn(other.args[0]) - cubesIn(one.args[0]));
  return html`
    <${Sheet} choices=${choices} topic="resilient-population" title=${t("classic-resilient-which")}>
      <div class="chips large">
        ${moves.map(({ text, args: [city] }) => html`<${Chip} card=${city} onClick=${() => choices.play(text)}><${CubesIn} view=${view} city=${city} /><//>`)}
      </div>
    <//>
  `;
}

/** @param {SheetProps} props */
export function EndTurnSheet({ choices }) {
  const { turn, actions_left } = choices.view;
  return html`
    <${Confirm}
      title=${t("actions-left", { actions: actions_left })}
      yes=${t("end-turn")}
      near=${choices.sheet.value?.near}
      onYes=${() => choices.play(`${turn} continue`)}
      onClose=${choices.close}
    >
      ${t("end-early")}
    <//>
  `;
}
