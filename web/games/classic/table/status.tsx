// The strip that is always in sight: the cures, outbreaks, the rate, and what the player deck has in store.

import type { ComponentProps } from "preact";
import { t } from "../../../app/words";
import { comingDraw } from "../../../map/coming-draw";
import { ComingDrawDial, Dial, StatusStrip, TurnsLeftDial } from "../../../map/panels/status";
import type { View } from "../../../net/generated/classic";
import { Icon } from "../../../ui/icons";
import type { ClassicController, DialogKind } from "../controller";
import { bestProgress, diseasesOf } from "../cures";
import { cardsPerDraw } from "../hands";
import { Badge, PICTURES, Suit, Vial } from "../pieces";

// As printed on the board.
export const RATE_TRACK = [2, 2, 2, 3, 3, 4, 4];
export const OUTBREAK_TRACK = 8;

const FEW_CUBES = 5;
export const FEW_CARDS = 6;

export const fullCities = (view: View) =>
  Object.keys(view.cubes).filter((city) => Object.values(view.cubes[city]).includes(3));

export const cardsLeft = (view: View) => view.player_piles.reduce((sum, pile) => sum + pile.cards, 0);

export const statusOf = (view: Pick<View, "cured"> & Partial<View>, colour: string) =>
  view.eradicated?.includes(colour) ? "eradicated" : view.cured.includes(colour) ? "cured" : "active";

function Gauge({
  controller,
  ...rest
}: { controller: ClassicController; kind: DialogKind } & Omit<ComponentProps<typeof Dial>, "onClick">) {
  return <Dial onClick={(event) => controller.open(rest.kind, event)} {...rest} />;
}

function Cures({ controller }: { controller: ClassicController }) {
  const { view } = controller;
  const diseases = diseasesOf(view).map((colour) => {
    const [status, progress] = [statusOf(view, colour), bestProgress(controller, colour)];
    const towards = progress ? t("cards-towards", { cards: progress.cards, needed: progress.needed }) : "";
    return { colour, status, progress, towards, left: view.supply[colour] };
  });
  const spoken = diseases.map(
    ({ colour, status, left, towards }) => `${t("classic-disease-status", { colour, status, left })} ${towards}`,
  );
  if (view.strain) spoken.push(t("classic-strain-is", { colour: view.strain }));
  return (
    <Gauge controller={controller} kind="diseases" caption={t("classic-gauge-diseases")} spoken={spoken.join(" ")}>
      {diseases.map(({ colour, status, progress, towards, left }) => (
        <span class={`disease ${progress && progress.cards >= progress.needed ? "curable" : ""}`}>
          <Vial colour={colour} status={status} level={progress && progress.cards / progress.needed} />
          {progress && progress.cards > 0 && <Badge of={controller.player(progress.seat).role} />}
          {colour === view.strain && <Suit of="epidemic" />}
          <strong>{status === "active" ? towards : t("classic-flask", { status })}</strong>
          <small class={left <= FEW_CUBES ? "scarce" : ""}>{t("classic-cubes-left", { left })}</small>
        </span>
      ))}
    </Gauge>
  );
}

export function Status({ controller }: { controller: ClassicController }) {
  const { view, session } = controller;
  const atRisk = controller.guide.at_risk.length;
  const perDraw = cardsPerDraw(view);
  const showDeck = () => controller.open("player-deck");
  return (
    <StatusStrip session={session}>
      <Cures controller={controller} />
      <Gauge
        controller={controller}
        kind="outbreaks"
        caption={t("classic-gauge-outbreaks")}
        spoken={`${view.outbreaks}/${OUTBREAK_TRACK}. ${t("classic-cities-at-risk")}: ${atRisk}`}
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
        {atRisk > 0 && (
          <span class="full-cities" title={t("classic-cities-at-risk")}>
            <Icon of="warning" />
            {atRisk}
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
            <i class={step === view.rate_step ? "on" : step < view.rate_step ? "past" : ""}>
              {step === view.rate_step ? view.rate : rate}
            </i>
          ))}
        </span>
        {view.quiet_night && (
          <span class="quiet-night" title={t("classic-quiet-night-pending")}>
            <Icon of={PICTURES["one-quiet-night"]} />
          </span>
        )}
      </Gauge>
      <ComingDrawDial
        caption={t("classic-gauge-epidemic")}
        coming={comingDraw(
          view.player_piles.map((pile) => [pile.cards, pile.epidemics]),
          perDraw,
        )}
        onClick={showDeck}
      />
      <TurnsLeftDial cards={cardsLeft(view)} perDraw={perDraw} onClick={showDeck} />
    </StatusStrip>
  );
}
