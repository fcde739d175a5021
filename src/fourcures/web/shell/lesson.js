// A lesson is played at a table of its own, so that the real game is left alone.

import { html } from "../vendor/bundle.js";
import { open, remove } from "./api.js";
import { Button } from "./controls.js";
import { preference } from "./memory.js";
import { go } from "./router.js";
import { complainOf } from "./toasts.js";
import { t } from "./words.js";

export class Lesson {
  /** @param {{game: string, [field: string]: unknown}} record @param {string} bots the seats, joined by commas */
  constructor(record, bots) {
    this.record = record;
    this.bots = bots;
    this.kept = preference(`${record.game}.lesson`, { table: "", from: "" });
    /** On the start page, until this browser has been at a table of the game. */
    this.offered = preference(`${record.game}.newcomer`, true);
  }

  /** @param {string} from the table to come back to, or "" for the start page */
  async begin(from) {
    const earlier = this.kept.value;
    try {
      this.kept.value = { table: await open(`tables?bots=${this.bots}`, JSON.stringify(this.record)), from };
      go(this.kept.value.table);
      if (earlier.table) remove(earlier.table).catch(() => {}); // it may be gone already
    } catch (error) {
      complainOf(error);
    }
  }

  /** @param {{id: string}} table */
  isAt(table) {
    return this.kept.value.table === table.id;
  }
}

/** It says the message `GAME-lesson` for a stage, of which the last is `done`. @param {{lesson: Lesson, stage: string, progress?: string}} props */
export function LessonCard({ lesson, stage, progress }) {
  const { from } = lesson.kept.value;
  return html`
    <aside class="lesson" aria-label=${t("how-to-play")}>
      <p role="status">
        ${progress && html`<b class="progress">${progress}</b>`}${t(`${lesson.record.game}-lesson`, { stage })}
      </p>
      <${Button} kind="small ${stage === "done" ? "primary" : ""}" onClick=${() => go(from)}
        >${from ? t("lesson-back") : t("lesson-leave", { stage })}<//
      >
    </aside>
  `;
}

/** @param {{lesson: Lesson}} props */
export function LessonOffer({ lesson }) {
  if (!lesson.offered.value) return null;
  return html`
    <div class="lesson-offer">
      <p><strong>${t("lesson-new-here")}</strong> ${t("lesson-invitation")}</p>
      <${Button} icon="next" onClick=${() => lesson.begin("")}>${t("lesson-begin")}<//>
    </div>
  `;
}
