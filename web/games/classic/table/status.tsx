// The strip that is always in sight: cures, cubes, outbreaks, the rate and the decks.

import type { ComponentProps } from "preact";
import { t } from "../../../app/words";
import { Dial, StatusStrip } from "../../../map/status";
import type { View } from "../../../net/generated/classic";
import { Icon } from "../../../ui/icons";
import { COLOURS } from "../board/geography";
import type { ClassicController, DialogKind } from "../controller";
import { PICTURES, Vial } from "../pieces";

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

function Gauge({
  controller,
  ...rest
}: { controller: ClassicController; kind: DialogKind } & Omit<ComponentProps<typeof Dial>, "onClick">) {
  const explain = (event: Event) => controller.open(rest.kind, rest.kind.endsWith("deck") ? null : event);
  return <Dial onClick={explain} {...rest} />;
}

export function Status({ controller }: { controller: ClassicController }) {
  const { view, session } = controller;
  const cards = cardsLeft(view);
  const full = controller.guide.at_risk;
  const diseases = COLOURS.map((colour) => ({ colour, status: statusOf(view, colour), left: view.supply[colour] }));
  return (
    <StatusStrip session={session}>
      <Gauge
        controller={controller}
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
        controller={controller}
        kind="outbreaks"
        caption={t("classic-gauge-outbreaks")}
        spoken={`${view.outbreaks}/${OUTBREAK_TRACK}. ${t("classic-cities-at-risk")}: ${full.length}`}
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
          <span class="full-cities" title={t("classic-cities-at-risk")}>
            <Icon of="warning" />
            {full.length}
          </span>
        )}
      </Gauge>
      <Gauge
        controller={controller}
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
        controller={controller}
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
        controller={controller}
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
