// A game's rules in a dialog, which can open at the topic of whatever the player was looking at.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Children, GamePage } from "../app/types";
import { t } from "../app/words";
import type { Options } from "../net/wire";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/dialogs";
import { useBotsWait } from "./pacing";
import type { Session } from "./session";

/** The message `GAME-rules-TOPIC`, with its `.text`. */
export const paragraph = (game: string, topic: string) => (
  <>
    <h3 data-topic={topic}>{t(`${game}-rules-${topic}`)}</h3>
    <p>{t(`${game}-rules-${topic}`, {}, "text")}</p>
  </>
);

/** A role, card or action. */
export const entry = (topic: string, picture: Children, term: string, meaning: string) => (
  <p class="entry" data-topic={topic}>
    {picture}
    <span>
      <b>{term}.</b> {meaning}
    </span>
  </p>
);

/** `topic` is a `data-topic` of the game's `Rules`. */
export function RulesLink({ session, topic }: { session: Session; topic: string }) {
  return (
    <Button kind="quiet small rules-link" icon="help" onClick={() => session.openRules(topic)}>
      {t("read-the-rule")}
    </Button>
  );
}

export function RulesDialog({
  page,
  options,
  topic,
  session,
  onClose,
}: {
  page: GamePage;
  options: Options;
  topic?: string;
  session?: Session;
  onClose: () => void;
}) {
  useBotsWait(session);
  const rules = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const sought = rules.current?.querySelector(`[data-topic="${topic}"]`) as HTMLElement | null;
    if (!sought) return;
    sought.classList.add("sought");
    sought.tabIndex = -1;
    sought.focus({ preventScroll: true });
    sought.scrollIntoView({ block: "center" });
  }, []);
  // A table that waits for this player, or whose sand is running, is not to be left for a lesson.
  const free = !session || !(session.hasCompany || session.timer?.running || page.lesson.isAt(session));
  return (
    <Dialog title={t("how-to-play")} kind="widest reading" onClose={onClose}>
      {free && (
        <div class="buttons left">
          <Button kind="small" icon="next" onClick={() => page.lesson.begin(session?.id ?? "")}>
            {t("lesson-begin")}
          </Button>
        </div>
      )}
      <div ref={rules}>
        <page.Rules options={options} view={session?.view} />
      </div>
    </Dialog>
  );
}
