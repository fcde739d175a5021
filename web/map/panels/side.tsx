// The players and the log: a column on a wide screen, and a drawer on a phone.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Children } from "../../app/types";
import { name, t } from "../../app/words";
import { SeatsFavours } from "../../coach/favours";
import { CostliestTurns } from "../../coach/review";
import { Agreed } from "../../table/days/away";
import { Log } from "../../table/log";
import { Presence } from "../../table/people/seats";
import type { Session } from "../../table/session";
import { useUnreadChat } from "../../table/unread-chat";
import { Button } from "../../ui/controls";
import { HAND_LIMIT } from "../sets";
import { featuredSeat } from "./hand";
import { Recap } from "./recap";

const DRAWER = "(max-width: 860px), (max-height: 500px) and (orientation: landscape)"; // as in side.css

export function PlayerRow({
  session,
  seat,
  kind,
  city,
  power,
  cards,
  limit = HAND_LIMIT,
  onTurn = seat === session.view.turn,
  featured = seat === featuredSeat(session),
  badge,
  onOpen,
  children,
}: {
  session: Session;
  seat: string;
  kind: string;
  /** A hand with no seat and no pawn, such as the CDC's, has none. */
  city?: string;
  /** What the role does, in a few words. */
  power?: string;
  cards: number;
  limit?: number;
  onTurn?: boolean;
  /** Whether its hand is the fanned one. */
  featured?: boolean;
  badge: Children;
  onOpen: (event: Event) => void;
  children: Children;
}) {
  const { view, state } = session;
  const seated = seat in state.seats;
  const called = session.nameOf(seat);
  const role = seated ? name(session.page.roleOf(view, seat)) : called;
  const more = called === role ? power : role;
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => void (featured && row.current?.scrollIntoView({ block: "nearest" })), [featured]);
  return (
    <li ref={row} class={`player ${kind} ${onTurn ? "on-turn" : ""} ${featured ? "featured" : ""}`} data-seat={seat}>
      <button type="button" class="role" onClick={onOpen}>
        {badge}
        <span class="who">
          <strong>
            <bdi>{called}</bdi>
          </strong>
          <span class="hint">
            {city && name(city)}
            {more && <span class="power">{city ? ` · ${more}` : more}</span>}
          </span>
        </span>
        <span class="tally">
          {seated && (session.hasCompany || state.seats[seat].bot) && <Presence session={session} seat={seat} />}
          <span class={`count ${cards >= limit ? "full" : ""}`} title={t("hand-size")}>
            {cards}/{limit}
          </span>
        </span>
      </button>
      {children}
      {seated && <Agreed session={session} seat={seat} />}
      {seated && <SeatsFavours session={session} seat={seat} />}
    </li>
  );
}

export function Happenings({ session, recap }: { session: Session; recap?: Children }) {
  const [whole, setWhole] = useState(false);
  const short = Boolean(recap) && !whole;
  return (
    <section class={`happenings ${short ? "short" : ""}`}>
      <header>
        <h2>{short ? t("recap-title", { mine: String(session.state.you.seats.length === 1) }) : t("log")}</h2>
        {recap && (
          <Button kind="quiet small" onClick={() => setWhole(!whole)}>
            {t(whole ? "short-log" : "full-log")}
          </Button>
        )}
      </header>
      {short && <Recap session={session}>{recap}</Recap>}
      <Log session={session} outOfSight={short} />
    </section>
  );
}

/** The drawer closes whenever `shut` becomes true. `children` are the players' rows. */
export function Side({
  session,
  shut,
  above,
  recap,
  children,
}: {
  session: Session;
  shut: unknown;
  above?: Children;
  /** The lines that stand for the log until the whole of it is asked for. */
  recap?: Children;
  children: Children;
}) {
  const review = session.review.value;
  const [drawer, setDrawer] = useState("");
  const unread = useUnreadChat(session, drawer === "log", DRAWER);
  useEffect(() => void (shut && setDrawer("")), [shut]);

  const tab = (part: string, label: string, news = 0) => (
    <Button
      kind="quiet"
      icon={drawer === part ? "down" : "up"}
      aria-expanded={drawer === part}
      onClick={() => setDrawer(drawer === part ? "" : part)}
    >
      {label}
      {news > 0 && <b class="news">{news}</b>}
    </Button>
  );
  return (
    <aside class="side" data-drawer={drawer} aria-label={t("players")}>
      <div class="drawer-tabs">
        {tab("hands", t("all-hands"))}
        {tab("log", review ? t("costliest") : session.hasCompany ? t("log-and-chat") : t("log"), unread)}
      </div>
      {above}
      <ul class={`players ${Object.keys(session.state.seats).length > 4 ? "five" : ""}`}>{children}</ul>
      {review ? <CostliestTurns review={review} /> : <Happenings session={session} recap={recap} />}
    </aside>
  );
}
