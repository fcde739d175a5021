// The log: everything that happened and why, with the players' chat among it.

import { html, useLayoutEffect, useMemo, useRef, useState } from "../vendor/bundle.js";
import { Button, typed } from "./controls.js";
import { language, say, t, told } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Entry } from "./types.js" */

const CHAT_LENGTH = 300;

/** The places in the log of the latest deal, and of the moves since that have not been taken back. @param {Entry[]} log */
export function standingIn(log) {
  /** @type {number[]} */
  let standing = [];
  log.forEach((entry, place) => {
    if (entry.kind === "deal") standing = [place];
    if (entry.kind === "move") standing.push(place);
    if (entry.kind === "undo") standing.pop();
  });
  return standing;
}

/** @param {Session} session @param {Entry} entry */
function lines(session, entry) {
  switch (entry.kind) {
    case "chat":
      return html`<p class="chat">
        <strong><bdi>${session.speakerName(entry)}</bdi></strong> <bdi>${entry.text}</bdi>
      </p>`;
    case "intent":
      return html`<p class="chat intent">
        <strong><bdi>${session.nameOf(entry.seat)}</bdi></strong> ${say(entry.message)}
      </p>`;
    case "note":
      return html`<p class="note">${say(entry.message)}</p>`;
    case "undo":
      return html`<p class="note">${t("undone")}</p>`;
  }
  return entry.effects.filter(session.shows).map((effect) => {
    const { style, mark } = session.page.logged(effect);
    return html`<p class=${style}>${mark}<span>${told(session.state.game, effect)}</span></p>`;
  });
}

/** @param {{session: Session, entry: Entry, undone: boolean, wording: string}} props */
function Logged({ session, entry, undone, wording }) {
  const drawn = useMemo(() => lines(session, entry), [entry, wording]);
  return html`<div class=${undone ? "undone" : ""}>${drawn}</div>`;
}

/** @param {{session: Session}} props */
export function Log({ session }) {
  const { seats, view, you } = session.state;
  const log = session.playback.log.value;
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const following = useRef(true);
  const follow = () => following.current && box.current?.scrollTo(0, box.current.scrollHeight);
  const wording = JSON.stringify([
    language(),
    Object.keys(seats).map((seat) => [seats[seat].name, session.isMine(seat), session.showsSecretsOf(seat)]),
  ]);
  useLayoutEffect(() => void follow(), [log, wording]);
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(follow);
    resizing.observe(/** @type {HTMLElement} */ (box.current));
    return () => resizing.disconnect();
  }, []);
  const noteScroll = () => {
    const { scrollHeight, scrollTop, clientHeight } = /** @type {HTMLElement} */ (box.current);
    following.current = scrollHeight - scrollTop - clientHeight < 80;
  };
  const standing = standingIn(log);
  const stands = new Set(standing);
  const replaced = (/** @type {Entry} */ entry, /** @type {number} */ place) =>
    place < standing[0] && entry.kind !== "chat";
  return html`
    <div class="log">
      <div
        ref=${box}
        class="log-lines"
        role="log"
        tabindex="0"
        aria-label=${view ? t("log") : t("chat")}
        onScroll=${noteScroll}
      >
        ${log.map((entry, place) => !replaced(entry, place) && html`<${Logged} key=${place} ...${{ session, entry, wording }} undone=${entry.kind === "move" && !stands.has(place)} />`)}
      </div>
      ${you.invited && session.hasCompany && html`<${ChatField} session=${session} />`}
    </div>
  `;
}

/** @param {{session: Session}} props */
function ChatField({ session }) {
  const [text, setText] = useState("");
  /** @param {Event} event */
  const submit = async (event) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    if (!(await session.send("say", { text }))) setText((since) => text + since);
  };
  return html`
    <form class="chat-field" onSubmit=${submit}>
      <input
        maxlength=${CHAT_LENGTH}
        aria-label=${t("chat-field")}
        placeholder=${t("chat-field")}
        value=${text}
        onInput=${(/** @type {Event} */ event) => setText(typed(event))}
      />
      <${Button} kind="quiet" icon="send" label=${t("send")} onClick=${submit} />
    </form>
  `;
}
