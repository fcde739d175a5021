// The log: everything that happened and why, with the players' chat among it.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { inThePast, language, ownSeat, say, t, told } from "../app/words";
import type { Effect, Entry } from "../net/wire";
import { Button, typed } from "../ui/controls";
import { type Former, formerly } from "./people/names";
import type { Session } from "./session";

const CHAT_LENGTH = 300;

/** The places in the log of the latest deal, and of the moves since that have not been taken back. */
export function standingIn(log: Entry[]) {
  let standing: number[] = [];
  log.forEach((entry, place) => {
    if (entry.kind === "deal") standing = [place];
    if (entry.kind === "move") standing.push(place);
    if (entry.kind === "undo") standing.pop();
  });
  return standing;
}

export function Gloss({ session, effect }: { session: Session; effect: Effect }) {
  const gloss = session.page.gloss?.(effect);
  return gloss ? <span class="hint"> {gloss}</span> : null;
}

function lines(session: Session, entry: Entry, former: Former) {
  switch (entry.kind) {
    case "chat":
      return (
        <p class={entry.seat ? "chat" : "chat spectator"}>
          <strong>
            <bdi>{session.speakerName(entry, former)}</bdi>
          </strong>{" "}
          <bdi>{entry.text}</bdi>
        </p>
      );
    case "intent":
      return (
        <p class="chat intent">
          <strong>
            <bdi>{session.nameOf(entry.seat, former)}</bdi>
          </strong>{" "}
          {say(entry.message)}
        </p>
      );
    case "note":
      return <p class="note">{say(entry.message)}</p>;
    case "undo":
      return <p class="note">{t("undone")}</p>;
  }
  return entry.effects.filter(session.shows).map((effect) => {
    const { style } = session.page.present(effect);
    return (
      <p class={style}>
        {session.page.mark?.(effect)}
        <span>
          {told(session.state.game, effect)}
          <Gloss session={session} effect={effect} />
        </span>
      </p>
    );
  });
}

function Logged({
  session,
  entry,
  undone,
  former,
  wording,
}: {
  session: Session;
  entry: Entry;
  undone: boolean;
  former: Former;
  wording: string;
}) {
  const naming = {
    nameOf: (seat: string) => session.nameOf(seat, former),
    own: ownSeat.value in former.names ? "" : ownSeat.value,
  };
  const drawn = useMemo(
    () => inThePast(naming, () => lines(session, entry, former)),
    [entry, wording, JSON.stringify(former)],
  );
  return <div class={undone ? "undone" : ""}>{drawn}</div>;
}

/** The latest lines of the chat, for where the whole log is not on show. A screen reader hears them from the log. */
export function Talk({ session, latest }: { session: Session; latest: number }) {
  const log = session.playback.log.value;
  const former = formerly(log);
  const said = log.flatMap((entry, place) => (entry.kind === "chat" ? [{ entry, place }] : []));
  return (
    <div class="talk" aria-hidden="true">
      {said.slice(-latest).map(({ entry, place }) => lines(session, entry, former[place]))}
    </div>
  );
}

export function Log({ session, outOfSight }: { session: Session; outOfSight?: boolean }) {
  const { seats, view, you } = session.state;
  const log = session.playback.log.value;
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const follow = () => following.current && box.current?.scrollTo(0, box.current.scrollHeight);
  const wording = JSON.stringify([
    language(),
    Object.keys(seats).map((seat) => [seats[seat].name, session.isMine(seat), session.showsSecretsOf(seat)]),
  ]);
  useLayoutEffect(() => void (outOfSight || follow()), [log, wording, outOfSight]);
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(follow);
    resizing.observe(box.current as HTMLElement);
    return () => resizing.disconnect();
  }, []);
  const noteScroll = () => {
    const { scrollHeight, scrollTop, clientHeight } = box.current as HTMLElement;
    following.current = scrollHeight - scrollTop - clientHeight < 80;
  };
  const standing = standingIn(log);
  const former = formerly(log);
  const stands = new Set(standing);
  const replaced = (entry: Entry, place: number) => place < standing[0] && entry.kind !== "chat";
  return (
    <div class="log">
      <div
        ref={box}
        class="log-lines"
        role="log"
        tabindex={outOfSight ? -1 : 0}
        aria-label={view ? t("log") : t("chat")}
        onScroll={noteScroll}
      >
        {log.map(
          (entry, place) =>
            !replaced(entry, place) && (
              <Logged
                key={place}
                session={session}
                entry={entry}
                wording={wording}
                former={former[place]}
                undone={entry.kind === "move" && !stands.has(place)}
              />
            ),
        )}
      </div>
      {you.invited && session.hasCompany && <ChatField session={session} />}
    </div>
  );
}

function ChatField({ session }: { session: Session }) {
  const [text, setText] = useState("");
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    if (!(await session.send("say", { text }))) setText((since) => text + since);
  };
  return (
    <form class="chat-field" onSubmit={submit}>
      <input
        maxlength={CHAT_LENGTH}
        aria-label={t("chat-field")}
        placeholder={t("chat-field")}
        value={text}
        onInput={(event: Event) => setText(typed(event))}
      />
      <Button kind="quiet" icon="send" label={t("send")} onClick={submit} />
    </form>
  );
}
