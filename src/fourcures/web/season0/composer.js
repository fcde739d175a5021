// Asks for whatever a move still lacks, whichever move it is.

import { html, useState } from "../vendor/bundle.js";
import { Button, Dialog } from "../shell/controls.js";
import { hasWords, name, percent, t, written } from "../shell/words.js";
import { Chip, digitOf, ThreatChip } from "./cards.js";
import { bySuit, cityOf, isCity, sideOfTeam } from "./geography.js";
import { pageInWords } from "./passport.js";
import { aboutVerb, argumentName, inWords, isTeam, verbName } from "./phrases.js";
import { Badge, Shape, TeamBadge } from "./pieces.js";

/** @import { Desk } from "./desk.js" */
/** @import { Move } from "./types.js" */

/** What a choice would bring, where its name does not say. @param {Desk} desk @param {Move} move */
function consequence(desk, { verb, args: [first], seat }) {
  if (verb === "acquire") {
    const { title, chance = 1 } = desk.view.objectives[Number(first) - 1];
    return `${written(title)}${title ? ". " : ""}${t("season0-acquire-chance", { chance: percent(chance), sure: String(chance === 1) })}`;
  }
  if (verb === "disrupt")
    return t("season0-disrupt-warning", {
      covered: desk.view.objectives.find((each) => each.covered)?.covered.length ?? 0,
    });
  const page = desk.player(seat).passport.find((each) => each.side === first);
  if (page) return pageInWords(page);
  const where = verb === "accept" && desk.guide.stickers[first];
  return hasWords(`season0-about-${first}`) && verb !== "discard"
    ? `${where ? `${name(where)}. ` : ""}${t(`season0-about-${first}`)}`
    : "";
}

/** @param {{desk: Desk, move: Move, onClick: () => void}} props */
export function Way({ desk, move, onClick }) {
  const more = consequence(desk, move);
  const [first = ""] = move.args;
  const side = isCity(first) && cityOf(first).side;
  return html`<button type="button" class="way" onClick=${onClick}>
    <strong class="s0-sided">${side && html`<${Shape} side=${side} />`}${inWords({ ...move, cards: [] })}</strong
    >${more && html`<span class="hint">${more}</span>`}
  </button>`;
}

/** @param {{desk: Desk, verb: string, kind: string, value: string}} props */
function Argument({ desk, verb, kind, value }) {
  const choose = () => desk.chooseArgument(value);
  if (kind === "THREAT")
    return html`<button type="button" onClick=${choose}><${ThreatChip} view=${desk.view} card=${value} /></button>`;
  if (/CARD|CITY/.test(kind))
    return html`<${Chip} card=${value} digit=${digitOf(desk.view, value)} onClick=${choose} />`;
  const city = desk.whereIs(value);
  return html`
    <button type="button" class="way s0-piece" onClick=${choose}>
      ${isTeam(value) ? html`<${TeamBadge} side=${sideOfTeam(value)} />` : city && html`<${Badge} of=${desk.player(value).powers[0]} seat=${value} />`}
      <strong>${argumentName(verb, value)}</strong>${city && html`<span class="hint">${name(city)}</span>`}
    </button>
  `;
}

/** `moves` differ only in their cards. @param {{desk: Desk, moves: Move[]}} props */
function Payment({ desk, moves }) {
  const [chosen, setChosen] = useState(moves.length === 1 ? moves[0].cards : []);
  const cards = bySuit([...new Set(moves.flatMap((move) => move.cards))]);
  const match = moves.find((move) => String(move.cards) === String(chosen.toSorted()));
  const { verb } = moves[0];
  const number = moves[0].cards.length;
  const toggle = (/** @type {string} */ card) =>
    setChosen(
      chosen.includes(card)
        ? chosen.filter((each) => each !== card)
        : number === 1 && verb !== "unlock"
          ? [card]
          : [...chosen, card],
    );
  const ask = t("season0-choose-cards", {
    verb,
    number,
    total: chosen.reduce((sum, card) => sum + digitOf(desk.view, card), 0),
  });
  const about = consequence(desk, moves[0]) || aboutVerb(verb);
  return html`
    ${about && html`<p>${about}</p>`}
    ${
      cards.length > 0 &&
      html`<p class="hint">${ask}</p>
        <div class="chips large" data-repeats>
          ${cards.map((card) => html`<${Chip} card=${card} digit=${digitOf(desk.view, card)} aria-pressed=${chosen.includes(card)} onClick=${() => toggle(card)} />`)}
        </div>`
    }
    <div class="buttons">
      <${Button} onClick=${desk.giveUp}>${t("cancel")}<//>
      <${Button} kind="primary" why=${match ? "" : ask} onClick=${() => match && desk.play(match.text)}
        >${t("season0-do-it")}<//
      >
    </div>
  `;
}

/** @param {{desk: Desk}} props */
export function Composer({ desk }) {
  const question = desk.question;
  if (!question || question.shape === "map") return null;
  const { shape, kind, values, whole, moves, args } = question;
  const { verb } = moves[0];
  const mixed = whole.some((move) => move.verb !== verb);
  const title =
    shape === "cards"
      ? inWords({ ...moves[0], cards: [] })
      : mixed
        ? verbName("transfer")
        : inWords({ verb, args, cards: [] });
  return html`
    <${Dialog} key=${shape + args} title=${title} kind="aside" onClose=${desk.giveUp}>
      ${shape === "cards" && html`<${Payment} desk=${desk} moves=${moves} />`}
      ${shape === "list" && whole.map((move) => html`<${Way} desk=${desk} move=${move} onClick=${() => desk.chooseWhole(move)} />`)}
      ${
        shape === "argument" &&
        html`<p class="hint">${t("season0-choose", { kind: kind.toLowerCase() })}</p>
          <div class=${/CARD|CITY|THREAT/.test(kind) ? "chips large" : "stacked"}>
            ${bySuit(values).map((value) => html`<${Argument} ...${{ desk, verb, kind, value }} />`)}
          </div>`
      }
    <//>
  `;
}
