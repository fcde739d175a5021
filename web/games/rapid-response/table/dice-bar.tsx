// The bar under the plane: the dice of whoever's turn it is, and what can be done with them.

import { RequestPrompt } from "../../../table/people/consent";
import { Button } from "../../../ui/controls";
import { RematchButton } from "../../../table/end-screen";
import { name, sentence, t } from "../../../app/words";
import { Badge, Crate, Die, SYMBOLS } from "../pieces";
import type { Children } from "../../../app/types";
import type { Hands } from "../hands";

/** The dice of the latest throw tumble, while they already show their faces and take taps. */
function Dice({ hands }: { hands: Hands }) {
  const { session, player, kept, guide, view } = hands;
  const log = session.playback.log.value;
  const place = log.findLastIndex((entry) => entry.kind === "move");
  const last = log[place];
  const thrown = [
    ...((last?.kind === "move" && last.effects.find((effect) => effect.type.endsWith("rolled"))?.faces) || []),
  ];
  const tumbles = player.dice
    .toReversed()
    .map((face) => thrown.includes(face) && thrown.splice(thrown.indexOf(face), 1))
    .reverse();
  return (
    <div class="rr-dice" role="group" aria-label={t("rapid-response-dice")} data-repeats>
      {player.dice.map((face, n) => (
        <button
          type="button"
          key={tumbles[n] ? `${place} ${n}` : n}
          class={tumbles[n] ? "tumbling" : ""}
          data-face={face}
          disabled={!guide}
          aria-label={t("rapid-response-keep-die", { face })}
          aria-pressed={Boolean(guide) && view.rerolls_left > 0 && kept[n]}
          onClick={() => hands.toggle(n)}
        >
          <Die face={face} role={player.role} />
          <kbd>{n + 1}</kbd>
        </button>
      ))}
      {Array.from({ length: player.spent }, () => (
        <span class={`rr-spent ${view.step === "roll" ? "waiting" : ""} rr-${player.role}`}></span>
      ))}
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
  why?: import("../../../app/types").Message;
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

function Actions({ hands }: { hands: Hands }) {
  const { guide, view, player, session } = hands;
  if (!guide) return null;
  const { refusals } = guide;
  const { pays, waste_dice } = view.rooms[player.room];
  const rolling = view.step === "roll";
  return (
    <div class="rr-actions">
      <Action
        shortcut="r"
        kind={rolling ? "primary" : ""}
        why={rolling ? undefined : refusals.reroll}
        onClick={() => hands.roll()}
      >
        {t(rolling ? "rapid-response-roll" : "rapid-response-reroll")}
        {!rolling && <small>{t("rapid-response-rerolls-left", { number: view.rerolls_left })}</small>}
      </Action>
      {hands.ways("roll").length > 1 ? (
        <Action shortcut="⇧R" onClick={() => hands.roll(false)}>
          {t("rapid-response-roll-without")}
        </Action>
      ) : (
        <Action shortcut="x" kind="primary" why={refusals.activate} onClick={() => hands.activate()}>
          {t("rapid-response-activate", { room: player.room })}
          {pays > 0 && waste_dice > 0 && <small>{t("rapid-response-at-stake", { number: waste_dice })}</small>}
        </Action>
      )}
      <Action
        shortcut="t"
        kind={!rolling && !player.dice.length && refusals.activate ? "primary" : ""}
        why={refusals["end-turn"]}
        onClick={() => hands.endTurn()}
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
function Choice({ hands }: { hands: Hands }) {
  const crisis = hands.view.choosing;
  return (
    <>
      <p class="prompt">
        <strong>
          {crisis
            ? t("rapid-response-choose", { crisis })
            : t("rapid-response-leave-out", { number: hands.activations[0]?.length ?? 0 })}
        </strong>
        <span>{crisis && `${name(crisis)}: ${t("rapid-response-about-crisis", { crisis })}`}</span>
        {!hands.guide && <span>{t("waiting-for", { names: hands.session.nameOf(hands.view.turn) })}</span>}
      </p>
      <div class="rr-actions rr-choices" data-repeats>
        {hands.options.map(({ thing, pick }, n) => (
          <Action shortcut={String(n + 1)} onClick={pick}>
            {SYMBOLS[thing] && <Crate of={thing} />}
            {name(thing)}
          </Action>
        ))}
        {!crisis && <Button icon="close" label={t("cancel")} onClick={() => (hands.leavingOut.value = null)} />}
      </div>
    </>
  );
}

function contents(hands: Hands) {
  const { session, view, player } = hands;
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
  if (view.choosing || hands.leavingOut.value) return <Choice hands={hands} />;
  const alone = hands.guide && you.seats.length === 1;
  return (
    <>
      <div class="rr-whose">
        <button type="button" aria-label={name(player.role)} onClick={() => session.openRules(player.role)}>
          <Badge of={player.role} />
        </button>
        <p class="prompt">
          <strong>{alone ? t("call-turn") : t("rapid-response-turn-began", { seat: view.turn })}</strong>
          <span>{session.intentOf(view.turn) || t(`rapid-response-about-${player.role}`)}</span>
        </p>
      </div>
      <Dice hands={hands} />
      <Actions hands={hands} />
    </>
  );
}

export function DiceBar({ hands }: { hands: Hands }) {
  return (
    <section
      class={`action-bar rr-bar ${hands.guide ? "ours" : ""}`}
      aria-label={t("rapid-response-dice")}
      data-version={hands.session.state.version}
    >
      {hands.session.state.request ? <RequestPrompt session={hands.session} /> : contents(hands)}
    </section>
  );
}
