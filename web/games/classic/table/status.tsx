// @ts-nocheck
// The strip that is always in sight: cures, cubes, outbreaks, the rate and the decks.

import { Icon } from "../../../ui/icons";
import { Dial, StatusStrip } from "../../../map/status";
import { t } from "../../../app/words";
import { COLOURS } from "../board/geography";
import { PICTURES, Vial } from "../pieces";
import type { Choices } from "../choices";
import type { View } from "../types";

// As printed on the board.
const RATE_TRACK = [2, 2, 2, 3, 3, 4, 4];
export const OUTBREAK_TRACK = 8;

const FEW_CUBES = 5;
const FEW_CARDS = 6;

export const fullCities = (view: View) =>
  Object.keys(view.cubes).filter((city) => Object.values(view.cubes[city]).includes(3));

export const cardsLeft = (view: View) => view.player_piles.reduce((sum, pile) => sum + pile.cards, 0);

export const statusOf = (view: Pick<View, "cured"> & Partial<View>, colour: string) =>
  view.eradicated?.includes(colour) ? "eradicated" : view.cured.includes(colour) ? "cured" : "active";

function Gauge({ choices, ...rest }: { choices: Choices; kind: string }) {
  const explain = (event: Event) => choices.open(rest.kind, rest.kind.endsWith("deck") ? null : event, undefined, true);
  return <Dial onClick={explain} {...rest} />;
}

export function Status({ choices }: { choices: Choices }) {
  const { view, session } = choices;
  const cards = cardsLeft(view);
  const full = fullCities(view);
  const diseases = COLOURS.map((colour) => ({ colour, status: statusOf(view, colour), left: view.supply[colour] }));
  return (
    <StatusStrip session={session}>
      <Gauge
        choices={choices}
        kind="diseases"
        caption={t("classic-gauge-diseases")}
        spoken={diseases.map((each) => t("classic-disease-status", each)).join(" ")}
      >
        {diseases.map(({ colour, status, left }) => (
          <span class={`disease ${left <= FEW_CUBES ? "urgent" : ""}`}>
            <Vial colour={colour} status={status} />
            <b>{left}</b>
          </span>
        ))}
      </Gauge>
      <Gauge
        choices={choices}
        kind="outbreaks"
        caption={t("classic-gauge-outbreaks")}
        spoken={`${view.outbreaks}/${OUTBREAK_TRACK}. ${t("classic-full-cities")}: ${full.length}`}
        urgent={view.outbreaks >= OUTBREAK_TRACK - 2}
      >
        <b>
          {view.outbreaks}
          <small>/{OUTBREAK_TRACK}</small>
        </b>
        <span class="pips">
          {Array.from({ length: OUTBREAK_TRACK }, (_, n) => (
            <i class={n < view.outbreaks ? "on" : ""}></i>
          ))}
        </span>
        {full.length > 0 && (
          <span class="full-cities" title={t("classic-full-cities")}>
            <Icon of="warning" />
            {full.length}
          </span>
        )}
      </Gauge>
      <Gauge
        choices={choices}
        kind="rate"
        caption={t("classic-gauge-rate")}
        spoken={`${view.rate}${view.quiet_night ? `. ${t("classic-quiet-night-pending")}` : ""}`}
      >
        <span class="track">
          {RATE_TRACK.map((rate, step) => (
            <i class={step === view.rate_step ? "on" : step < view.rate_step ? "past" : ""}>{rate}</i>
          ))}
        </span>
        {view.quiet_night && (
          <span class="quiet-night" title={t("classic-quiet-night-pending")}>
            <Icon of={PICTURES["one-quiet-night"]} />
          </span>
        )}
      </Gauge>
      <Gauge
        choices={choices}
        kind="player-deck"
        caption={t("classic-gauge-player-deck")}
        spoken={t("classic-cards-left", { cards })}
        urgent={cards <= FEW_CARDS}
      >
        <Icon of="cards" />
        <b>{cards}</b>
        <small class="roomy">{t("classic-discarded", { cards: view.player_discard.length })}</small>
      </Gauge>
      <Gauge
        choices={choices}
        kind="infection-deck"
        caption={t("classic-gauge-infection-deck")}
        spoken={String(view.infection_discard.length)}
      >
        <Icon of="cards" />
        <b>{view.infection_discard.length}</b>
      </Gauge>
    </StatusStrip>
  );
}
