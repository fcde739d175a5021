// What is sealed, opening it, and reading it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { listed, name, t, written } from "../../../app/words";
import type { Changes } from "../../../net/generated/season0";
import { playSound } from "../../../ui/sound";
import { Explained, SPECIALISATIONS } from "../passport";
import { PartRules } from "../rules";
import type { Opened, Session, Year } from "./types";

const LID_LIFTS = 650; // milliseconds, as in campaign.css

/** These are cards, and are shown with what they do. */
const CARDS = ["events", "restrict"];

function inWords(change: string, value: Changes[keyof Changes]) {
  const things = Array.isArray(value)
    ? value
    : typeof value === "object"
      ? Object[change === "teams" ? "values" : "keys"](value)
      : [];
  return t("season0-change", {
    change,
    number: Number(value) || 0,
    things: listed(things.map((each: string) => name(each))),
  });
}

export function Document({
  year,
  item: { id, kind, title, text, does },
  fresh,
}: {
  year: Year;
  item: Opened;
  fresh?: boolean;
}) {
  const status = year.calendar.flatMap((game) => game.objectives).find((each) => each.debrief === id)?.status;
  const top = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => void (fresh && top.current?.scrollIntoView({ block: "nearest" })), []);
  return (
    <article ref={top} class={`s0-document ${fresh ? "fresh" : ""}`} data-kind={kind}>
      <header>
        <small>{t("season0-sealed-kind", { kind })}</small>
        {status && <strong class={`s0-stamp ${status}`}>{t("season0-status", { status })}</strong>}
      </header>
      <h3>{written(title)}</h3>
      <p class="s0-prose">{written(text)}</p>
      {Object.entries(does).map(([change, value]) => (
        <div class="s0-change">
          <b>{inWords(change, value)}</b>
          {CARDS.includes(change) && value.map((card: string) => <Explained of={card} />)}
          {change === "specialisations" &&
            Object.entries(SPECIALISATIONS).map(([side, card]) => <Explained of={card} where={side} />)}
          {change === "parts" && value.map((part: string) => <PartRules part={part} bare />)}
        </div>
      ))}
    </article>
  );
}

/** A box, or an envelope. Its contents are asked for only when the seal is broken. */
export function Seal({ session, kind }: { session: Session; kind: string }) {
  const [opening, setOpening] = useState(false);
  const open = async () => {
    if (opening) return;
    setOpening(true);
    playSound(kind === "box" ? "thud" : "card");
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches)
      await new Promise((done) => setTimeout(done, LID_LIFTS));
    await session.play({ verb: "open" });
    setOpening(false);
  };
  return (
    <button
      type="button"
      class={`s0-seal ${kind === "box" ? "box" : "envelope"} ${opening ? "opening" : ""}`}
      data-next
      onClick={open}
    >
      <span class="s0-parcel" aria-hidden="true">
        <i></i>
        <b>{t("season0-secret")}</b>
      </span>
      <strong>{t("season0-open", { kind })}</strong>
    </button>
  );
}
