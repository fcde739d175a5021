// A lesson is played at a table of its own, so that the real game is left alone.

import { html } from "../vendor/bundle.js";
import { open } from "./api.js";
import { Button } from "./controls.js";
import { preference } from "./memory.js";
import { go } from "./router.js";
import { complainOf } from "./toasts.js";
import { t } from "./words.js";

/** @import { Session } from "./session.js" */

export class Lesson {
  /** @param {{game: string, [field: string]: unknown}} record @param {string} bots the seats, joined by commas */
  constructor(record, bots) {
    this.record = record;
    this.bots = bots;
    this.kept = preference(`${record.game}.lesson`, { table: "", from: "" });
  }

  /** @param {string} from the table to come back to, or "" for the start page */
  async begin(from) {
    try {
      this.kept.value = { table: await open(`tables?bots=${this.bots}`, JSON.stringify(this.record)), from };
      go(this.kept.value.table);
    } catch (error) {
      complainOf(error);
    }
  }

  /** @param {Session} session */
  isAt(session) {
    return this.kept.value.table === session.id;
  }
}

/** It says the message `GAME-lesson` for a stage, of which the last is `done`. @param {{lesson: Lesson, stage: string}} props */
export function LessonCard({ lesson, stage }) {
  return html`
    <aside class="lesson" aria-label=${t("how-to-play")}>
      <p role="status">${t(`${lesson.record.game}-lesson`, { stage })}</p>
      <${Button} kind="small ${stage === "done" ? "primary" : ""}" onClick=${() => go(lesson.kept.value.from)}
        >${t("lesson-back")}<//
      >
    </aside>
  `;
}
