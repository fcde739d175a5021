// The bar under the plane: the dice of whoever's turn it is, and what can be done with them.

import type { Children } from "../../../app/types";
import { name, sentence, t } from "../../../app/words";
import type { MessageData } from "../../../net/generated/server";
import { RematchButton } from "../../../table/end-screen";
import { RequestPrompt } from "../../../table/people/consent";
import { isUnstarted, Ready } from "../../../table/timer";
import { Button } from "../../../ui/controls";
import { useStrayTapGuard } from "../../../ui/stray-taps";
import { couldLose, wasteAtStake } from "../board/waste";
import type { RapidResponseController } from "../controller";
import { lesson } from "../lesson";
import { Badge, Crate, Die, RollingDie, Sign, SYMBOLS } from "../pieces";

/** A die that is still tumbling already takes taps. */
function Dice({ controller }: { controller: RapidResponseController }) {
  const { player, kept, guide, view } = controller;
  const keeping = Boolean(guide) && view.rerolls_left > 0;
  return (
    <div class={`rr-dice rr-${player.role}`} role="group" aria-label={t("rapid-response-dice")} data-repeats>
      {controller.tray.value.map((die, n) =>
        die ? (
          <button
            type="button"
            key={n}
            data-face={die.face}
            disabled={!guide}
            aria-label={t("rapid-response-keep-die", { face: die.face })}
            aria-pressed={keeping && kept[n]}
            onClick={() => controller.toggle(n)}
          >
            {die.thrownAt ? (
              <RollingDie key={die.thrownAt} face={die.face} owner={player.role} />
            ) : (
              <Die face={die.face} owner={player.role} />
            )}
            {keeping && kept[n] && <Sign of="lock" />}
            <kbd>{n + 1}</kbd>
          </button>
        ) : (
          <span key={n} class={view.step === "roll" && n < player.spent ? "rr-die unrolled" : "rr-gap"}></span>
        ),
      )}
    </div>
  );
}

function Action({
  shortcut,
  kind = "",
  why,
  onClick,
  children,
}: {
  shortcut: string;
  kind?: string;
  why?: MessageData;
  onClick: () => void;
  children: Children;
}) {
  return (
    <Button kind={`rr-action ${kind}`} why={why && sentence(why)} aria-keyshortcuts={shortcut} onClick={onClick}>
      {children}
      <kbd aria-hidden="true">{shortcut}</kbd>
    </Button>
  );
}

function Actions({ controller }: { controller: RapidResponseController }) {
  const { guide, view, player, session } = controller;
  if (!guide) return null;
  const { refusals } = guide;
  const stake = wasteAtStake(view, player.room);
  const fatal = couldLose(view, player.room);
  const rolling = view.step === "roll";
  return (
    <div class="rr-actions">
      <Action
        shortcut="r"
        kind={rolling ? "primary" : ""}
        why={rolling ? undefined : refusals.reroll}
        onClick={() => controller.roll()}
      >
        {t(rolling ? "rapid-response-roll" : "rapid-response-reroll")}
        {!rolling && <small>{t("rapid-response-rerolls-left", { number: view.rerolls_left })}</small>}
      </Action>
      {controller.ways("roll").length > 1 ? (
        <Action shortcut="⇧R" onClick={() => controller.roll(false)}>
          {t("rapid-response-roll-without")}
        </Action>
      ) : (
        <Action
          shortcut="x"
          kind={fatal ? "fatal" : "primary"}
          why={refusals.activate}
          onClick={() => controller.activate()}
        >
          {t("rapid-response-activate", { room: player.room })}
          {stake > 0 && (
            <small>{fatal ? t("rapid-response-could-lose") : t("rapid-response-at-stake", { number: stake })}</small>
          )}
        </Action>
      )}
      <Action
        shortcut="t"
        kind={!rolling && !player.dice.length && refusals.activate ? "primary" : ""}
        why={refusals["end-turn"]}
        onClick={() => controller.endTurn()}
      >
        {t("rapid-response-end-turn")}
      </Action>
      <Button
        icon="undo"
        label={t("undo")}
        why={session.state.no_undo ? sentence(session.state.no_undo) : ""}
        onClick={() => session.act("undo")}
      />
    </div>
  );
}

/** A crisis's choice, or which crates to leave out. */
function Choice({ controller }: { controller: RapidResponseController }) {
  const crisis = controller.view.choosing;
  const guard = useStrayTapGuard(crisis ?? false);
  return (
    <>
      <p class="prompt">
        <strong>
          {crisis
            ? t("rapid-response-choose", { crisis })
            : t("rapid-response-leave-out", { number: controller.activations[0]?.length ?? 0 })}
        </strong>
        <span>{crisis && `${name(crisis)}: ${t("rapid-response-about-crisis", { crisis })}`}</span>
        {!controller.guide && <span>{t("waiting-for", { seat: controller.view.turn })}</span>}
      </p>
      <div class="rr-actions rr-choices" data-repeats {...guard}>
        {controller.options.map(({ thing, pick }, n) => (
          <Action shortcut={String(n + 1)} onClick={pick}>
            {SYMBOLS[thing] && <Crate of={thing} />}
            {name(thing)}
          </Action>
        ))}
        {!crisis && <Button icon="close" label={t("cancel")} onClick={() => (controller.leavingOut.value = null)} />}
      </div>
    </>
  );
}

function contents(controller: RapidResponseController) {
  const { session, view, player } = controller;
  const { result, you } = session.state;
  if (result) {
    return (
      <>
        <p class="prompt">
          <strong>{t("rapid-response-ending", { result })}</strong>
        </p>
        <div class="buttons">
          <Button onClick={() => (session.dialog.value = "end")}>{t("see-result")}</Button>
          <RematchButton session={session} />
        </div>
      </>
    );
  }
  if (isUnstarted(session)) {
    return (
      <Ready session={session} about={t("rapid-response-briefing")}>
        <Button onClick={() => lesson.begin(session.id)}>{t("lesson-offer")}</Button>
      </Ready>
    );
  }
  if (view.choosing || controller.leavingOut.value) return <Choice controller={controller} />;
  const alone = controller.guide && you.seats.length === 1;
  return (
    <>
      <div class="rr-whose">
        <Badge of={player.role} />
        <p class="prompt">
          <strong>{alone ? t("call-turn") : t("rapid-response-turn-began", { seat: view.turn })}</strong>
          <span>{session.intentOf(view.turn) || t(`rapid-response-about-${player.role}`)}</span>
        </p>
      </div>
      <Dice controller={controller} />
      <Actions controller={controller} />
    </>
  );
}

export function DiceBar({ controller }: { controller: RapidResponseController }) {
  return (
    <section
      class={`action-bar rr-bar rr-${controller.player.role} ${controller.guide ? "ours" : ""}`}
      aria-label={t("rapid-response-dice")}
      data-version={controller.session.state.version}
    >
      {controller.session.state.request ? <RequestPrompt session={controller.session} /> : contents(controller)}
    </section>
  );
}
