// The strip that is always in sight: the mission, the incidents, the threat and the decks.

import type { Children } from "../../../app/types";
import { t, written } from "../../../app/words";
import { Dial, StatusStrip } from "../../../map/panels/status";
import type { View } from "../../../net/generated/season0";
import { Icon } from "../../../ui/icons";
import type { Season0Controller } from "../controller";
import { Picture } from "../pieces";

// As printed on the board, and as the box holds.
const THREAT_TRACK = [2, 2, 2, 3, 3, 4];
const TOKENS = 7;
const CUBES = 28;
const FEW = 6;

export const cardsLeft = (view: View) => view.player_piles.reduce((sum, pile) => sum + pile.cards, 0);

const total = (numbers: Record<string, number>) => Object.values(numbers).reduce((sum, number) => sum + number, 0);

export function Status({ controller }: { controller: Season0Controller }) {
  const { view, session } = controller;
  const used = TOKENS - view.supply.tokens;
  const [cards, cubes] = [cardsLeft(view), CUBES - total(view.cubes)];
  const inForce = view.restrictions.length + view.lasting.length;
  const dial = (gauge: string, spoken: string | number, urgent: boolean, reading: Children) => {
    const open = (event: Event) =>
      gauge === "threat" || gauge === "deck" || gauge === "briefing"
        ? controller.open(gauge)
        : controller.open("gauge", event, gauge);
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
      {dial("briefing", written(view.mission.title), false, <b>{written(view.mission.title)}</b>)}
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
      {dial(
        "deck",
        cards,
        cards <= FEW,
        <>
          <Icon of="cards" />
          <b>{cards}</b>
        </>,
      )}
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
