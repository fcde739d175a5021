// The strip that is always in sight: the teams, the incidents, the threat, and what the player deck has in store.

import type { Children } from "../../../app/types";
import { name, t } from "../../../app/words";
import { comingDraw } from "../../../map/coming-draw";
import { ComingDrawDial, Dial, StatusStrip, TurnsLeftDial } from "../../../map/panels/status";
import type { View } from "../../../net/generated/season0";
import { SIDES } from "../board/geography";
import type { Season0Controller } from "../controller";
import { Badge, Picture, TeamBadge } from "../pieces";
import { bestProgress } from "../teams";

// As printed on the board, and as the box holds.
const THREAT_TRACK = [2, 2, 2, 3, 3, 4];
const TOKENS = 7;
const CUBES = 28;
export const FEW = 6;

export const cardsLeft = (view: View) => view.player_piles.reduce((sum, pile) => sum + pile.cards, 0);

const total = (numbers: Record<string, number>) => Object.values(numbers).reduce((sum, number) => sum + number, 0);

function Teams({ controller }: { controller: Season0Controller }) {
  const sides = SIDES.map((side) => {
    const { seat, cards, needed } = bestProgress(controller, side);
    const holder = cards ? controller.session.nameOf(seat) : "";
    return { side, seat, holder, ready: cards >= needed, towards: t("cards-towards", { cards, needed }) };
  });
  return (
    <Dial
      kind="s0-gauge-teams"
      caption={t("season0-gauge", { gauge: "teams" })}
      spoken={sides.map(({ side, towards, holder }) => `${name(side)}: ${towards} ${holder}`).join(". ")}
      onClick={(event) => controller.open("gauge", event, "teams")}
    >
      {sides.map(({ side, seat, holder, ready, towards }) => (
        <span class={`s0-towards ${ready ? "complete" : ""}`}>
          <TeamBadge side={side} />
          {holder && <Badge of={controller.player(seat).powers[0]} seat={seat} />}
          <strong>{towards}</strong>
        </span>
      ))}
    </Dial>
  );
}

export function Status({ controller }: { controller: Season0Controller }) {
  const { view, session } = controller;
  const used = TOKENS - view.supply.tokens;
  const cubes = CUBES - total(view.cubes);
  const showDeck = () => controller.open("deck");
  const inForce = view.restrictions.length + view.lasting.length;
  const dial = (gauge: string, spoken: string | number, urgent: boolean, reading: Children) => {
    const open = (event: Event) =>
      gauge === "threat" ? controller.open(gauge) : controller.open("gauge", event, gauge);
    return (
      <Dial
        kind={`s0-gauge-${gauge}`}
        caption={t("season0-gauge", { gauge })}
        spoken={String(spoken)}
        urgent={urgent}
        onClick={open}
      >
        {reading}
      </Dial>
    );
  };
  return (
    <StatusStrip session={session}>
      <Teams controller={controller} />
      {dial(
        "incidents",
        `${used}/${TOKENS}`,
        used >= TOKENS - 1,
        <>
          <b>
            {used}
            <small>/{TOKENS}</small>
          </b>
          <span class="pips">
            {Array.from({ length: TOKENS }, (_, n) => (
              <i class={n < used ? "on" : ""}></i>
            ))}
          </span>
        </>,
      )}
      {dial(
        "threat",
        view.threat_level,
        false,
        <span class="track">
          {THREAT_TRACK.map((level, step) => (
            <i class={step === view.escalations ? "on" : ""}>{level}</i>
          ))}
        </span>,
      )}
      {dial(
        "agents",
        view.supply.agents,
        view.supply.agents <= FEW,
        <>
          <Picture of="neutralise" />
          <b>{view.supply.agents}</b>
        </>,
      )}
      {view.parts.includes("disease") &&
        dial(
          "cubes",
          cubes,
          cubes <= FEW,
          <>
            <Picture of="infection" />
            <b>{cubes}</b>
          </>,
        )}
      <ComingDrawDial
        caption={t("season0-gauge", { gauge: "escalation" })}
        coming={comingDraw(view.player_piles.map((pile) => [pile.cards, pile.escalations]))}
        onClick={showDeck}
      />
      <TurnsLeftDial cards={cardsLeft(view)} onClick={showDeck} />
      {inForce > 0 &&
        dial(
          "in-force",
          inForce,
          false,
          <>
            <Picture of={view.restrictions.length ? "restriction" : "event"} />
            <b>{inForce}</b>
          </>,
        )}
    </StatusStrip>
  );
}
