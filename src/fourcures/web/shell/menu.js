// The buttons in a table's corner, and the menu and rules that they open.

import { html } from "../vendor/bundle.js";
import { downloadRecord } from "./api.js";
import { carryTokens } from "./campaign.js";
import { Button, Dialog, LanguageSwitch, Segments, Toggle } from "./controls.js";
import { Icon } from "./icons.js";
import { speed, SPEEDS } from "./playback.js";
import { CAMPAIGNS, go, link } from "./router.js";
import { muted } from "./sound.js";
import { complainOf } from "./toasts.js";
import { t } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Children } from "./types.js" */

/** @param {{session: Session, children?: Children}} props */
export function TableButtons({ session, children }) {
  /** @param {string} dialog */
  const opens = (dialog) => () => (session.dialog.value = dialog);
  const { spectators } = session.state;
  return html`
    <nav class="table-buttons" aria-label=${t("menu")}>
      ${children}
      <${Button} kind="invite" icon="people" label=${t("invite")} onClick=${opens("invite")}>${t("invite")}<//>
      ${
        spectators.length > 0 &&
        html`<${Button}
          kind="quiet roomy"
          icon="eye"
          label=${t("spectators", { count: spectators.length })}
          onClick=${opens("invite")}
          >${spectators.length}<//
        >`
      }
      <${Button}
        kind="quiet roomy"
        icon=${muted.value ? "muted" : "sound"}
        label=${t("mute")}
        aria-pressed=${muted.value}
        onClick=${() => (muted.value = !muted.value)}
      />
      <${Button} kind="quiet roomy" icon="help" label=${t("how-to-play")} onClick=${() => session.openRules()} />
      <${Button} kind="quiet" icon="menu" label=${t("menu")} onClick=${opens("menu")} />
    </nav>
  `;
}

/** @param {{session: Session, kind?: string}} props */
export function CampaignButton({ session, kind }) {
  const { campaign, you } = session.state;
  if (!campaign || !you.invited) return null;
  const visit = () => {
    carryTokens(session.id, campaign);
    go(campaign, CAMPAIGNS);
  };
  return html`<${Button} kind=${kind} onClick=${visit}>${t("back-to-campaign")}<//>`;
}

/** @param {{session: Session}} props */
export function RecordButton({ session }) {
  const { game, result, you } = session.state;
  const download = () => downloadRecord(session.id, game).catch(complainOf);
  return html`<${Button} icon="download" why=${result || you.host ? "" : t("record-host-only")} onClick=${download}
    >${t("download-record")}<//
  >`;
}

/** @param {{session: Session, onClose: () => void}} props */
export function MenuDialog({ session, onClose }) {
  const { game, you, seats } = session.state;
  /** @param {string} key @param {string[]} values */
  const choices = (key, values) => values.map((choice) => [choice, t(key, { choice })]);
  /** @param {string} pace */
  const setPace = (pace) => you.seats.forEach((seat) => session.send("adjust", { seat, pace }));
  const pace = !session.timer && seats[you.seats[0]]?.pace; // a game against the sand has no moments for events
  return html`
    <${Dialog} title=${t("menu")} onClose=${onClose}>
      <${LanguageSwitch} />
      <${Segments}
        label=${t("speed")}
        value=${speed.value}
        choices=${choices("speed-choice", Object.keys(SPEEDS))}
        onChange=${(/** @type {string} */ value) => (speed.value = value)}
      />
      ${
        pace &&
        html`
          <div>
            <${Segments}
              label=${t(`${game}-event-moment`, { line: "pace" })}
              value=${pace}
              choices=${choices("pace-choice", ["always", "key", "never"])}
              onChange=${setPace}
            />
            <p class="hint">${t(`${game}-event-moment`, { line: pace })}</p>
          </div>
        `
      }
      <${Toggle} checked=${!muted.value} onChange=${(/** @type {boolean} */ on) => (muted.value = !on)}
        >${t("sound")}<//
      >
      <div class="stacked">
        <${Button} icon="help" onClick=${() => session.openRules()}>${t("how-to-play")}<//>
        <${Button} icon="people" onClick=${() => (session.dialog.value = "invite")}
          >${t(session.state.box ? "seats" : "seats-and-bots")}<//
        >
        <${RecordButton} session=${session} />
        <${CampaignButton} session=${session} />
        <a class="button" ...${link()}><${Icon} of="home" /><span>${t("start-page")}</span></a>
      </div>
      <p class="hint">${t("saved-as-you-go")}</p>
    <//>
  `;
}
