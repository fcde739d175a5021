// Who sits where: taking a seat, giving one up, and naming oneself.

import { myName } from "../../app/memory";
import type { Children } from "../../app/types";
import { listed, name, t } from "../../app/words";
import { Button, Dialog, typed } from "../../ui/controls";
import type { Session } from "../session";

const NAME_LENGTH = 24;

/** Whether the seat's player is here, in a word as well as a colour. */
export function Presence({ session, seat }: { session: Session; seat: string }) {
  const { open, bot, connected } = session.state.seats[seat];
  const status = bot ? "bot" : open ? "open" : session.isMine(seat) ? "mine" : connected ? "here" : "away";
  return <span class={`presence ${status}`}>{t("presence", { status })}</span>;
}

/** For someone who has no seat yet. */
export function NameField({ session }: { session: Session }) {
  return (
    <label class="field">
      <span>{t("your-name")}</span>
      <input
        maxlength={NAME_LENGTH}
        autocomplete="nickname"
        value={myName.value}
        onInput={(event: Event) => (myName.value = typed(event))}
        onChange={() => session.send("rename", { name: myName.value })}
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
  const { open, bot, connected, name: given } = state.seats[seat];
  const mine = session.isMine(seat);
  const title = view ? name(page.roleOf(view, seat)) : t("seat-number", { number: seat.slice(1) });

  const sit = async () => (await session.sit(seat)) && onSeated?.();
  const vacate = () => session.send("vacate", { seat });
  const rename = (event: Event) => {
    if (seat === you.seats[0]) myName.value = typed(event);
    session.send("adjust", { seat, name: typed(event) });
  };
  const abandoned = you.host && !open && !mine && (bot || !connected || !view);
  const botMaySit = !bot && !state.box && !state.result && (mine || abandoned || (open && you.host));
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
            <bdi>{given || t(bot ? "the-bot" : open ? "seat-waits" : "no-name")}</bdi>
          </strong>
        )}
      </div>
      <div class="buttons">
        {open && you.invited && (
          <Button kind={you.seats.length ? "" : "primary"} onClick={sit}>
            {t("sit-here")}
          </Button>
        )}
        {mine && <Button onClick={vacate}>{view ? t("offer-seat") : t("stand-up")}</Button>}
        {abandoned && view && <Button onClick={async () => (await vacate()) && sit()}>{t("take-over")}</Button>}
        {abandoned && <Button onClick={vacate}>{t("open-seat")}</Button>}
        {botMaySit && (
          <Button icon="bot" onClick={() => session.send("seat-bot", { seat })}>
            {t("seat-bot")}
          </Button>
        )}
      </div>
      {children}
    </li>
  );
}

/** Greets someone who comes to a running game with no seat. */
export function JoinDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const { you, seats } = session.state;
  const last = Object.values(seats).filter((seat) => seat.open || (you.host && !seat.connected)).length <= 1;
  return (
    <Dialog title={t("take-a-seat")} kind="wide" onClose={onClose}>
      {!you.seats.length && <NameField session={session} />}
      <SeatList session={session} onSeated={last || !you.host ? onClose : undefined} />
      <div class="buttons">
        <Button onClick={onClose}>{you.seats.length ? t("done") : t("just-watch")}</Button>
      </div>
    </Dialog>
  );
}
