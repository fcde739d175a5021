// What a player of a game over days sets for the time in which they are away.

import { useState } from "preact/hooks";
import { install, installing } from "../../app/installing";
import { listed, name, t } from "../../app/words";
import type { AgreementData } from "../../net/generated/server";
import { Button, Segments, Toggle } from "../../ui/controls";
import { Dialog } from "../../ui/dialogs";
import { PaceChoice } from "../pace-choice";
import type { Session } from "../session";
import { canPush, pushIsOn, turnPushOff, turnPushOn } from "./push";

const NOTHING: AgreementData = { gives: [], receives: false, moved: false };

export function TempoChoice({
  overDays,
  disabled,
  onChange,
}: {
  overDays: boolean;
  disabled?: boolean;
  onChange: (overDays: boolean) => void;
}) {
  const choices = [false, true].map((days): [boolean, string] => [days, t("tempo-choice", { days: String(days) })]);
  return (
    <div>
      <Segments label={t("tempo")} value={overDays} choices={choices} disabled={disabled} onChange={onChange} />
      {overDays && <p class="hint">{t("tempo-hint")}</p>}
    </div>
  );
}

export function Notifying({ session }: { session: Session }) {
  const way = installing();
  const [switching, setSwitching] = useState(false);
  const turn = (on: boolean) => {
    setSwitching(true);
    if (!switching) (on ? turnPushOn : turnPushOff)(session).finally(() => setSwitching(false));
  };
  return (
    <>
      {canPush() ? (
        <Toggle checked={pushIsOn.value} onChange={turn}>
          {t("push-me")}
        </Toggle>
      ) : (
        <p class="hint">{t("push-impossible", { why: isSecureContext ? way || "browser" : "http" })}</p>
      )}
      {way === "offered" && (
        <Button icon="download" onClick={install}>
          {t("install")}
        </Button>
      )}
    </>
  );
}

function InAdvance({ session, seat }: { session: Session; seat: string }) {
  const { page, state } = session;
  const agreement = state.seats[seat].agreement ?? NOTHING;
  const change = (changes: Partial<AgreementData>) => session.send("agree", { seat, ...agreement, ...changes });
  const offers = (card: string) => agreement.gives.includes(card);
  const toggle = (card: string) =>
    change({ gives: offers(card) ? agreement.gives.filter((each) => each !== card) : [...agreement.gives, card] });
  const { handing } = page;
  const cards = state.view && handing ? handing.cards(state.view, seat) : [];
  return (
    <section>
      <h3>{t("in-advance")}</h3>
      {handing && cards.length > 0 && (
        <fieldset class="field">
          <legend>{t("agree-gives")}</legend>
          <div class="chips large">
            {cards.map((card) => (
              <handing.Chip key={card} card={card} aria-pressed={offers(card)} onClick={() => toggle(card)} />
            ))}
          </div>
        </fieldset>
      )}
      <Toggle checked={agreement.receives} onChange={(receives) => change({ receives })}>
        {t("agree-receives")}
      </Toggle>
      <Toggle checked={agreement.moved} onChange={(moved) => change({ moved })}>
        {t("agree-moved")}
      </Toggle>
      <p class="hint">{t("in-advance-hint")}</p>
    </section>
  );
}

export function AwayDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const seat = session.active.value;
  if (!seat || !session.state.over_days) return null;
  return (
    <Dialog title={t("away-title")} kind="wide away" onClose={onClose}>
      <Notifying session={session} />
      <InAdvance session={session} seat={seat} />
      <PaceChoice session={session} />
    </Dialog>
  );
}

export function AwayButton({ session, kind }: { session: Session; kind?: string }) {
  const { over_days, you, result } = session.state;
  if (!over_days || !you.seats.length || result) return null;
  return (
    <Button kind={kind} icon="moon" onClick={() => (session.dialog.value = "away")}>
      {t("away-title")}
    </Button>
  );
}

/** Beside a player: what the others may do without asking. */
export function Agreed({ session, seat }: { session: Session; seat: string }) {
  const { gives, receives, moved } = (!session.state.result && session.state.seats[seat].agreement) || NOTHING;
  const parts = [
    gives.length && t("agreed-gives", { cards: listed(gives.map((card) => name(card))) }),
    receives && t("agreed-receives"),
    moved && t("agreed-moved"),
  ].filter(Boolean);
  return parts.length ? <p class="agreed">{parts.join(" · ")}</p> : null;
}
