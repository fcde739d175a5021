// The strip above a map, which is always in sight.

import { link } from "../../app/router";
import type { Children } from "../../app/types";
import { t } from "../../app/words";
import { ICON } from "../../net/addresses";
import { TableButtons } from "../../table/menu";
import type { Session } from "../../table/session";
import { CARDS_A_TURN, type ComingDraw } from "../coming-draw";

export function Dial({
  kind,
  caption,
  spoken,
  urgent,
  onClick,
  children,
}: {
  kind: string;
  caption: string;
  spoken: string;
  urgent?: boolean;
  onClick: (event: Event) => void;
  children: Children;
}) {
  return (
    <button type="button" class={`gauge ${kind} ${urgent ? "urgent" : ""}`} onClick={onClick}>
      <span class="caption">{caption}</span>
      <span class="reading" aria-hidden="true">
        {children}
      </span>
      <span class="unseen">{spoken}</span>
    </button>
  );
}

export function StatusStrip({ session, children }: { session: Session; children: Children }) {
  return (
    <header class="status">
      <a class="home" {...link()}>
        <img src={ICON} alt={t("start-page")} />
      </a>
      <h1 class="unseen">Four Cures</h1>
      {children}
      <TableButtons session={session} />
    </header>
  );
}

const FEW_TURNS = 3;

/** Whether the next epidemic or escalation is certain, possible, or impossible for some turns. */
export function ComingDrawDial({
  caption,
  coming,
  onClick,
}: {
  caption: string;
  coming: ComingDraw;
  onClick: () => void;
}) {
  const left = coming.left ? t("still-to-come", { number: coming.left }) : "";
  return (
    <Dial
      kind={`coming ${coming.when}`}
      caption={caption}
      spoken={`${t("coming-draw-detail", { ...coming })} ${left}`}
      onClick={onClick}
    >
      <strong>{t("coming-draw", { ...coming })}</strong>
      <small>{left}</small>
    </Dial>
  );
}

/** How many more turns can end with a draw. */
export function TurnsLeftDial({
  cards,
  perDraw = CARDS_A_TURN,
  onClick,
}: {
  cards: number;
  perDraw?: number;
  onClick: () => void;
}) {
  const turns = Math.floor(cards / perDraw);
  return (
    <Dial
      kind="turns-left"
      caption={t("turns-left")}
      spoken={String(turns)}
      urgent={turns <= FEW_TURNS}
      onClick={onClick}
    >
      <b>{turns}</b>
    </Dial>
  );
}
