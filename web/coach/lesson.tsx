// A lesson is played at a table of its own, so that the real game is left alone.

import { useEffect } from "preact/hooks";
import { preference } from "../app/memory";
import { go } from "../app/router";
import { t } from "../app/words";
import { open, remove } from "../net/api";
import { Button } from "../ui/controls";
import { complainOf } from "../ui/toasts";

/** The latest lesson's table, and the table to come back to, or "" for the start page. */
type Kept = { table: string; from: string; done?: boolean };

export class Lesson {
  readonly record: { game: string; [field: string]: unknown };
  readonly bots: string;
  readonly kept;
  /** On the start page, until this browser has finished the lesson or been at another table of the game. */
  readonly offered;

  /** `bots` are seats, joined by commas. */
  constructor(record: { game: string; [field: string]: unknown }, bots: string) {
    this.record = record;
    this.bots = bots;
    this.kept = preference(`${record.game}.lesson`, { table: "", from: "" } as Kept);
    this.offered = preference(`${record.game}.newcomer`, true);
  }

  async begin(from: string) {
    const earlier = this.kept.value;
    try {
      this.kept.value = { table: await open(`tables?bots=${this.bots}`, JSON.stringify(this.record)), from };
      go(this.kept.value.table);
      if (earlier.table) remove(earlier.table).catch(() => {}); // it may be gone already
    } catch (error) {
      complainOf(error);
    }
  }

  finish() {
    this.kept.value = { ...this.kept.value, done: true };
    this.offered.value = false;
  }

  isAt(table: { id: string }) {
    return this.kept.value.table === table.id;
  }
}

/** It says the message `GAME-lesson` for a stage, of which the last is `done`. */
export function LessonCard({ lesson, stage, progress }: { lesson: Lesson; stage: string; progress?: string }) {
  const { from } = lesson.kept.value;
  useEffect(() => void (stage === "done" && lesson.finish()), [stage]);
  return (
    <aside class="lesson" aria-label={t("how-to-play")}>
      <p role="status">
        {progress && <b class="progress">{progress}</b>}
        {t(`${lesson.record.game}-lesson`, { stage })}
      </p>
      <Button kind={`small ${stage === "done" ? "primary" : ""}`} onClick={() => go(from)}>
        {from ? t("lesson-back") : t("lesson-leave", { stage })}
      </Button>
    </aside>
  );
}

export function LessonOffer({ lesson }: { lesson: Lesson }) {
  if (!lesson.offered.value) return null;
  return (
    <div class="lesson-offer">
      <p>
        <strong>{t("lesson-new-here")}</strong> {t("lesson-invitation")}
      </p>
      <Button icon="next" onClick={() => lesson.begin("")}>
        {t("lesson-begin")}
      </Button>
    </div>
  );
}
