// The lobby: friends sit down and agree on the game, and the host deals it.

import { html } from "../vendor/bundle.js";
import { Button } from "./controls.js";
import { kindOf } from "./games.js";
import { SharingSettings, TableInvitation } from "./invite.js";
import { Log } from "./log.js";
import { consistent, OptionField, SeatChoice } from "./options-form.js";
import { link } from "./router.js";
import { NameField, SeatList } from "./seats.js";
import { Foyer } from "./start-page.js";
import { t } from "./words.js";

/** @import { Session } from "./session.js" */

/** @param {{session: Session}} props */
export function Lobby({ session }) {
  const { page, state } = session;
  const { you, options, seats } = state;
  const kind = kindOf(state.game);
  const open = Object.values(seats).filter((seat) => seat.open).length;

  /** @param {string} option @param {unknown} value */
  const configure = (option, value) => {
    const changed = { ...options, [option]: value };
    session.send("configure", { options: consistent(kind, { ...changed, ...page.proposed(changed, option) }) });
  };
  /** @param {string} seat */
  const choicesOf = (seat) =>
    kind.options
      .filter((option) => option.kind === "one-each")
      .map(
        (option) => html`
          <${SeatChoice}
            ...${{ kind, page, option, options, seat }}
            disabled=${!you.host && !session.isMine(seat)}
            onChange=${(/** @type {string} */ choice) => session.send("choose", { seat, option: option.name, choice })}
          />
        `,
      );

  return html`
    <${Foyer} page=${page}>
      <main class="lobby">
        <header>
          <a class="home" ...${link()}><img src="/static/icon.svg" alt=${t("start-page")} /></a>
          <h1>${t("lobby-title", { game: kind.id })}</h1>
        </header>
        <section class="panel players">
          <h2>${t("players")}</h2>
          ${you.invited && !you.seats.length && html`<${NameField} session=${session} />`}
          <${SeatList} session=${session} extra=${choicesOf} />
          <p class="hint" role="status">
            ${open ? t("seats-left", { open }) : t("all-seated", { host: String(you.host) })}
          </p>
          ${
            you.host &&
            html`
              <${Button}
                kind="primary large"
                why=${open ? t("seats-left", { open }) : ""}
                onClick=${() => session.send("start")}
              >
                ${t("start-game")}
              <//>
            `
          }
        </section>
        <section class="panel inviting">
          <h2>${t("invite")}</h2>
          <${TableInvitation} session=${session} />
          <h2>${t("chat")}</h2>
          <${Log} session=${session} />
        </section>
        <section class="panel choosing">
          <h2>${you.host ? t("options") : t("options-by-host")}</h2>
          ${kind.options
            .filter((option) => option.kind !== "one-each")
            .map(
              (option) => html`
                <${OptionField}
                  ...${{ kind, option, options }}
                  disabled=${!you.host}
                  onChange=${(/** @type {unknown} */ value) => configure(option.name, value)}
                />
              `,
            )}
          <${SharingSettings} session=${session} />
        </section>
      </main>
    <//>
  `;
}
