// The start page: a new game, the games to resume, and opening a record.

import { html, useState } from "../vendor/bundle.js";
import { open } from "./api.js";
import { BoxSetUp } from "./box-set-up.js";
import { CampaignList } from "./campaign-list.js";
import { botsAmong, Company } from "./company.js";
import { Button, LanguageSwitch, Segments, typed, uploading } from "./controls.js";
import { OfferedDeal } from "./deal.js";
import { kinds } from "./games.js";
import { History } from "./history.js";
import { Icon } from "./icons.js";
import { LessonOffer } from "./lesson.js";
import { myName, preference } from "./memory.js";
import { consistent, defaults, OptionField, OwnFile, SeatChoice, seatsFor } from "./options-form.js";
import { ResumeList } from "./resume-list.js";
import { go } from "./router.js";
import { RulesDialog } from "./rules.js";
import { reasonFor } from "./toasts.js";
import { name, sentence, t } from "./words.js";

/** @import { Children, GameKind, GamePage, Message, Options } from "./types.js" */

const ALWAYS_IN_SIGHT = 2; // options; the rest are a click away

const lastOptions = preference("options", /** @type {Record<string, Options>} */ ({}));

/** @param {{page: GamePage, children: Children}} props */
export function Foyer({ page, children }) {
  return html`
    <div class="foyer">
      <div class="backdrop" aria-hidden="true"><${page.Backdrop} /></div>
      ${children}
      <footer>
        <${LanguageSwitch} />
        <p>${t("unofficial")} <a href="/static/vendor/LICENSES.txt">${t("licences")}</a></p>
      </footer>
    </div>
  `;
}

/** @param {{kind: GameKind, page: GamePage, onChoose: (game: string) => void}} props */
export function StartPage({ kind, page, onChoose }) {
  const options = consistent(kind, { ...defaults(kind), ...lastOptions.value[kind.id] });
  const [seed, setSeed] = useState("");
  const [reading, setReading] = useState(false);
  const [boxing, setBoxing] = useState(false);
  const bots = botsAmong(seatsFor(options.players));
  const [failure, setFailure] = useState(/** @type {{file?: string, reason: Message} | null} */ (null));

  /** @param {string} path @param {BodyInit} body @param {string} [file] */
  const begin = (path, body, file) =>
    open(path, body).then(go, (error) => setFailure({ file, reason: reasonFor(error) }));
  const play = () =>
    begin(`tables?consent=1&bots=${bots}`, JSON.stringify({ game: kind.id, options, seed: seed.trim() || null }));
  const invite = () => {
    const proposed = { ...options, ...page.proposed(options, "") };
    begin("lobbies", JSON.stringify({ game: kind.id, options: proposed, name: myName.value }));
  };
  const openRecord = uploading((content, file) => begin("tables?consent=1", content, file));

  /** @param {string} option @param {unknown} value */
  const set = (option, value) =>
    (lastOptions.value = { ...lastOptions.value, [kind.id]: { ...options, [option]: value } });
  const fields = kind.options.map((option) =>
    option.kind === "one-each"
      ? html`
          <fieldset class="field">
            <legend>${t(`${kind.id}-option-${option.name}`)}</legend>
            <div class="seat-choices">
              ${seatsFor(options.players).map(
                (seat) => html`
                  <${SeatChoice}
                    ...${{ kind, page, option, options, seat }}
                    onChange=${(/** @type {string} */ _, /** @type {string[]} */ all) => set(option.name, all)}
                  />
                `,
              )}
            </div>
          </fieldset>
        `
      : html`<${OptionField}
          ...${{ kind, option, options }}
          onChange=${(/** @type {unknown} */ value) => set(option.name, value)}
        />`,
  );

  return html`
    <${Foyer} page=${page}>
      <main class="start">
        <section class="welcome">
          <h1><img src="/static/icon.svg" alt="" />Four Cures</h1>
          <p class="tagline">${t(`${kind.id}-tagline`)}</p>
          <${LessonOffer} lesson=${page.lesson} />
          <div class="panel new-game">
            <${Segments}
              label=${t("game")}
              value=${kind.id}
              choices=${kinds.map(({ id }) => [id, name(id)])}
              onChange=${onChoose}
            />
            ${fields.slice(0, ALWAYS_IN_SIGHT)}
            <${Company} seats=${seatsFor(options.players)} />
            <details>
              <summary>${t("more-options")}</summary>
              ${fields.slice(ALWAYS_IN_SIGHT)}
              ${kind.options.filter((option) => option.or_file).map((option) => html`<${OwnFile} ...${{ kind, option, options }} onChange=${(/** @type {unknown} */ value) => set(option.name, value)} />`)}
              <label class="field">
                <span>${t("seed")}</span>
                <input
                  inputmode="numeric"
                  maxlength="19"
                  value=${seed}
                  placeholder=${t("seed-fresh")}
                  onInput=${(/** @type {Event} */ event) => setSeed(typed(event))}
                />
                <span class="hint">${t("seed-hint")}</span>
              </label>
            </details>
            <div class="ways">
              <${Button} kind="primary large" onClick=${play}
                >${t("play-now")}<small>${t("play-now-hint", { bots: bots.length })}</small><//
              >
              <${Button} kind="large" onClick=${invite}
                >${t("play-with-friends")}<small>${t("play-with-friends-hint")}</small><//
              >
            </div>
          </div>
          <div class="buttons left">
            <${Button} kind="quiet" icon="help" onClick=${() => setReading(true)}>${t("how-to-play")}<//>
            ${kind.box && html`<${Button} kind="quiet" icon="box" onClick=${() => setBoxing(true)}>${t("beside-the-box")}<//>`}
            <label class="button quiet">
              <${Icon} of="upload" /><span>${t("open-record")}</span>
              <input class="unseen" type="file" onChange=${openRecord} />
            </label>
            <${History} key=${kind.id} game=${kind.id} page=${page} />
          </div>
          ${
            failure &&
            html`
              <p
                class="failure"
                role="alert"
                ref=${(/** @type {Element | null} */ shown) => shown?.scrollIntoView({ block: "nearest" })}
              >
                <strong>${failure.file ? t("cannot-open", { file: failure.file }) : t("cannot-start")}</strong>
                ${sentence(failure.reason)}
              </p>
            `
          }
        </section>
        <div class="beside"><${CampaignList} kind=${kind} options=${options} /><${ResumeList} /></div>
      </main>
      ${
        boxing &&
        html`<${BoxSetUp} ...${{ kind, page, options }} onClose=${() => setBoxing(false)}>
          ${fields.filter((_, n) => kind.options[n].kind !== "one-each" && !page.box?.ignores.includes(kind.options[n].name))}
        <//>`
      }
      <${OfferedDeal} />
      ${reading && html`<${RulesDialog} page=${page} options=${options} onClose=${() => setReading(false)} />`}
    <//>
  `;
}
