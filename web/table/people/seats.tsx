// Who sits where: taking a seat, giving one up, and naming oneself.

import { useEffect, useRef, useState } from "preact/hooks";
import { myName } from "../../app/memory";
import type { Children } from "../../app/types";
import { listed, t } from "../../app/words";
import { Button, typed } from "../../ui/controls";
import { Confirm, Dialog } from "../../ui/dialogs";
import type { Session } from "../session";
import { MySeatButton } from "./coming-back";
import { StrengthChoice, strengthName, usualStrength } from "./strength";
import { NudgeButton } from "./waiting";

const NAME_LENGTH = 24;

/** Whether the seat's player is here, in a word as well as a colour. */
export function Presence({ session, seat }: { session: Session; seat: string }) {
  const { open, bot, connected, absent } = session.state.seats[seat];
  const person = session.isMine(seat) ? "mine" : !connected ? "away" : absent ? "idle" : "here";
  const status = bot ? "bot" : open ? "open" : person;
  return <span class={`presence ${status}`}>{t("presence", { status })}</span>;
}

/** For someone who has no seat yet. */
export function NameField({ onChange }: { onChange?: () => void }) {
  return (
    <label class="field">
      <span>{t("your-name")}</span>
      <input
        maxlength={NAME_LENGTH}
        autocomplete="nickname"
        value={myName.value}
        onInput={(event: Event) => (myName.value = typed(event))}
        onChange={onChange}
      />
    </label>
  );
}

export function SeatList({
  session,
  extra,
  onSeated,
}: {
  session: Session;
  extra?: (seat: string) => Children;
  onSeated?: () => void;
}) {
  const { seats, spectators } = session.state;
  const watching = spectators.map((each) => each || t("a-spectator"));
  return (
    <>
      <ul class="seat-list">
        {Object.keys(seats).map((seat) => (
          <SeatRow key={seat} session={session} seat={seat} onSeated={onSeated}>
            {extra?.(seat)}
          </SeatRow>
        ))}
      </ul>
      {watching.length > 0 && <p class="hint">{t("watching", { names: listed(watching) })}</p>}
    </>
  );
}

function SeatRow({
  session,
  seat,
  children,
  onSeated,
}: {
  session: Session;
  seat: string;
  children: Children;
  onSeated?: () => void;
}) {
  const { state, page } = session;
  const { you, view } = state;
  const { open, bot, strength, kept_for, name: given } = state.seats[seat];
  const mayChooseStrength = state.rights.hand_on.includes(seat) && !state.result;
  const mine = session.isMine(seat);
  const title = session.titleOf(seat);
  const rename = (event: Event) => {
    if (seat === you.seats[0]) myName.value = typed(event);
    session.send("adjust", { seat, name: typed(event) });
  };
  const holder = kept_for ? t("bot-for", { name: kept_for }) : t(bot ? "the-bot" : open ? "seat-waits" : "no-name");
  return (
    <li data-seat={seat}>
      {view && <page.Badge of={page.roleOf(view, seat)} />}
      <div class="who">
        <span class="hint">
          {title} <Presence session={session} seat={seat} />
        </span>
        {mine ? (
          <input
            key={given}
            maxlength={NAME_LENGTH}
            aria-label={t("name-for", { title })}
            placeholder={t("your-name")}
            defaultValue={given}
            onChange={rename}
          />
        ) : (
          <strong>
            <bdi>{given || holder}</bdi>
            {strength && !mayChooseStrength && ` · ${strengthName(strength)}`}
          </strong>
        )}
      </div>
      <SeatButtons session={session} seat={seat} onSeated={onSeated} />
      {strength && mayChooseStrength && (
        <StrengthChoice value={strength} onChange={(chosen) => session.send("seat-bot", { seat, strength: chosen })} />
      )}
      {children}
    </li>
  );
}

function SeatButtons({ session, seat, onSeated }: { session: Session; seat: string; onSeated?: () => void }) {
  const { you, view, seats, rights, claims, box, result } = session.state;
  const { open, bot } = seats[seat];
  const [confirming, setConfirming] = useState(false);
  const mine = session.isMine(seat);
  const mayHandOn = rights.hand_on.includes(seat);
  const mayTakeBack = rights.take_back.includes(seat);
  const abandoned = mayHandOn && !open && !mine;
  const claim = claims.find((each) => each.yours && each.seat === seat);
  const mayAsk = you.invited && !you.seats.length && !open && !mayHandOn && !mayTakeBack && !claim && !result;

  const sit = async () => (await session.sit(seat)) && onSeated?.();
  const takeBack = async () => (await session.send("take-back", { seat })) && onSeated?.();
  const vacate = () => session.send("vacate", { seat });
  const seatBot = () => session.send("seat-bot", { seat, strength: usualStrength.value });
  return (
    <div class="buttons">
      {open && you.invited && (
        <Button kind={you.seats.length ? "" : "primary"} onClick={sit}>
          {t("sit-here")}
        </Button>
      )}
      {mayTakeBack && (
        <Button kind="primary" onClick={takeBack}>
          {t("take-back")}
        </Button>
      )}
      {mayAsk && <MySeatButton session={session} seat={seat} onSeated={onSeated} />}
      {claim && (
        <Button onClick={() => session.send("admit", { claim: claim.number, agree: false })}>{t("withdraw")}</Button>
      )}
      {mine && <Button onClick={vacate}>{view ? t("offer-seat") : t("stand-up")}</Button>}
      {abandoned && view && !mayTakeBack && (
        <Button onClick={async () => (await vacate()) && sit()}>{t("take-over")}</Button>
      )}
      {abandoned && <Button onClick={vacate}>{t("open-seat")}</Button>}
      {!mine && !bot && !mayHandOn && !result && <NudgeButton session={session} seat={seat} />}
      {mayHandOn && !bot && !box && !result && session.allows("bots") && (
        <Button icon="bot" onClick={view ? () => setConfirming(true) : seatBot}>
          {t("seat-bot")}
        </Button>
      )}
      {confirming && (
        <Confirm
          title={t("seat-bot-title", { title: session.titleOf(seat) })}
          yes={t("seat-bot")}
          onYes={seatBot}
          onClose={() => setConfirming(false)}
        >
          {t("seat-bot-warning")}
          <StrengthChoice value={usualStrength.value} />
        </Confirm>
      )}
    </div>
  );
}

/** Offers the seats to someone who has none: when they arrive, when they lose theirs, and when one opens. */
export function useOfferOfSeats(session: Session) {
  const { you, seats, rights, result } = session.state;
  const open = Object.keys(seats).filter((seat) => seats[seat].open);
  const withPeople = Object.values(seats).some((seat) => !seat.bot) || rights.take_back.length > 0;
  const seatless = you.invited && !you.seats.length && withPeople && !result;
  const openBefore = useRef(0);
  const offer = () => {
    if (seatless && !session.dialog.peek()) session.dialog.value = "join";
  };
  useEffect(offer, [seatless]);
  useEffect(() => {
    if (open.length > openBefore.current) offer();
    openBefore.current = open.length;
  }, [open.length]);
}

/** The seats of a running game: for someone who has none, and for handing one on. */
export function JoinDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const { you, seats, host, claims } = session.state;
  const last = Object.values(seats).filter((seat) => seat.open || (you.host && !seat.connected)).length <= 1;
  const asking = claims.some((claim) => claim.yours);
  const asked = useRef(false);
  useEffect(() => {
    if (asked.current && !asking && you.seats.length) onClose();
    asked.current = asking;
  }, [asking]);
  const anyoneHere = host.connected || Object.values(seats).some((seat) => seat.connected && !seat.bot);
  return (
    <Dialog title={t(you.seats.length ? "seats" : "take-a-seat")} kind="wide" onClose={onClose}>
      {!you.seats.length && <NameField onChange={session.rename} />}
      <SeatList session={session} onSeated={last || !you.host ? onClose : undefined} />
      <p class="hint" role="status">
        {asking && t("claim-waits", { anyone: String(anyoneHere) })}
      </p>
      <div class="buttons">
        <Button onClick={onClose}>{you.seats.length ? t("done") : t("just-watch")}</Button>
      </div>
    </Dialog>
  );
}
