// The bar under a map, and what it says in any game.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Children } from "../../app/types";
import { sentence, t, told } from "../../app/words";
import { ReviewButton } from "../../coach/review";
import type { Effect } from "../../net/wire";
import { ReplayPrompt } from "../../table/days/catch-up";
import { RematchButton } from "../../table/end-screen";
import type { Session } from "../../table/session";
import { Button } from "../../ui/controls";
import { dialogIsOpen } from "../../ui/dialogs";
import type { Picking } from "../controller";

const ACTIONS_PER_TURN = 4;

export function Bar({ session, children }: { session: Session; children: Children }) {
  const bar = useRef<HTMLElement | null>(null);
  // The button that had the focus is often gone after it is pressed; the keyboard then stays here.
  useLayoutEffect(() => {
    if (document.activeElement === document.body && session.state.version) bar.current?.focus({ preventScroll: true });
  });
  return (
    <section
      ref={bar}
      class="action-bar"
      tabindex={-1}
      aria-label={t("actions")}
      data-version={session.busy ? "" : session.state.version}
    >
      {session.playback.replaying.value ? <ReplayPrompt session={session} /> : children}
    </section>
  );
}

/** Escape skips what is playing out, and gives up whatever was begun. */
export function useEscape(session: Session, giveUp: () => void) {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || dialogIsOpen()) return;
      giveUp();
      session.playback.skip();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [session]);
}

const WHOLE_TURN = 100; // steps: more than a turn can have

/** It takes back a whole route. With `orAll`, a second button takes back all that it can. */
export function UndoButton({ session, orAll }: { session: Session; orAll?: boolean }) {
  const { no_undo, you, box } = session.state;
  const why = you.seats.length ? no_undo : { key: "needs-a-seat", args: {} };
  return (
    <>
      <Button
        kind="action"
        icon="undo"
        data-action="undo"
        why={why ? sentence(why) : ""}
        onClick={() => session.undo()}
      >
        {t("undo")}
      </Button>
      {orAll && !box && (
        <Button
          kind="undo-all"
          icon="rewind"
          data-action="undo-all"
          label={t("undo-turn")}
          why={why ? sentence(why) : ""}
          onClick={() => session.act("undo", { steps: WHOLE_TURN })}
        />
      )}
    </>
  );
}

/** Whose turn it is, and how much of it is left. */
export function Turn({
  session,
  actions,
  usually = ACTIONS_PER_TURN,
  title,
  badge,
  hint,
  children,
}: {
  session: Session;
  actions: number;
  /** How many actions a whole turn has. */
  usually?: number;
  title?: string;
  badge?: Children;
  hint?: string;
  children?: Children;
}) {
  const { page, view, state } = session;
  const mine = session.isMine(view.turn);
  const { connected, open, bot } = state.seats[view.turn];
  const situation = mine ? (actions ? "acting" : "spent") : open ? "open" : connected ? "watching" : "away";
  const whose =
    mine && state.you.seats.length === 1 ? t("call-turn") : t(`${state.game}-turn-began`, { seat: view.turn });
  return (
    <div class="turn">
      {badge ?? <page.Badge of={page.roleOf(view, view.turn)} />}
      <p class="prompt">
        <strong>
          <span>{title ?? whose}</span>
          <span class="action-pips" role="img" aria-label={t("actions-left", { actions })}>
            {Array.from({ length: Math.max(usually, actions) }, (_, n) => (
              <i class={n < actions ? "on" : ""}></i>
            ))}
          </span>
        </strong>
        {bot ? (
          <span class="intent">{session.intentOf(view.turn) || t("bot-thinking")}</span>
        ) : (
          <span class="turn-hint">{(mine && hint) || t("turn-hint", { situation, actions })}</span>
        )}
      </p>
      {children}
    </div>
  );
}

export function PickPrompt({
  picking,
  onStop,
  children,
}: {
  picking: Picking;
  onStop: () => void;
  children?: Children;
}) {
  return (
    <>
      <p class="prompt">
        <strong>{picking.prompt}</strong>
      </p>
      {children}
      <Button onClick={onStop}>{picking.stays ? t("done") : t("cancel")}</Button>
    </>
  );
}

/** The effect that the bar should tell just now, if any. */
export function stagedEffect(session: Session) {
  const seen = session.playback.scene.value.filter(session.shows);
  return (
    seen.findLast((effect) => session.page.present(effect).lingers) ?? (session.state.moment ? seen.at(-1) : undefined)
  );
}

/** Skip lies apart from the buttons that come after it, so that a late click presses none of them. */
export function Narration({ session, effect }: { session: Session; effect: Effect }) {
  return (
    <>
      <Button icon="skip" onClick={() => session.playback.skip()}>
        {t("skip")}
      </Button>
      <p class="prompt narration">{told(session.state.game, effect)}</p>
    </>
  );
}

export function Ended({ session }: { session: Session }) {
  const { game, box } = session.state;
  const args = { result: String(session.state.result) };
  return (
    <>
      <p class="prompt">
        <strong>{t(`${game}-ending`, args)}</strong>
        <span>{t(`${game}-game-ended`, args)}</span>
      </p>
      <div class="buttons">
        <Button onClick={() => (session.dialog.value = "end")}>{t("see-result")}</Button>
        <ReviewButton session={session} />
        {box ? <UndoButton session={session} /> : <RematchButton session={session} />}
      </div>
    </>
  );
}
