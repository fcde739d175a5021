// The small dialogs that explain something on the table.

import { name, selectables, t } from "../../../app/words";
import { bySuit } from "../board/geography";
import { diseasesOf } from "../cures";
import { Portrait } from "../pictures";
import { Badge, Vial } from "../pieces";
import { About, Chip, Chips, CubesIn } from "../table/cards";
import { hasSamples, ReturnSample, Samples } from "../table/in-force";
import { cardsLeft, fullCities, statusOf } from "../table/status";
import { type DialogProps, TableDialog } from "./table-dialog";

export function RoleDialog({ controller, about: seat }: DialogProps) {
  const { role } = controller.player(seat);
  const { options } = controller.session.state;
  return (
    <TableDialog
      controller={controller}
      topic={role}
      title={
        <>
          <Badge of={role} />
          {name(role)}
        </>
      }
    >
      <Portrait role={role} />
      <p>{t(`classic-about-${role}`, selectables(options))}</p>
      {role === "field-operative" && hasSamples(controller.view) && (
        <p class="price">
          {t("classic-samples")}: <Samples view={controller.view} />
          <ReturnSample controller={controller} />
        </p>
      )}
      {options.hands === "hidden" && <p class="hint">{t("classic-hidden-hands")}</p>}
    </TableDialog>
  );
}

export function DiseasesDialog({ controller }: DialogProps) {
  const { view } = controller;
  return (
    <TableDialog controller={controller} topic="goal" title={t("classic-gauge-diseases")}>
      {diseasesOf(view).map((colour) => {
        const status = statusOf(view, colour);
        return (
          <p class="price">
            <Vial colour={colour} status={status} />
            {t("classic-disease-status", { colour, status, left: view.supply[colour] })}
          </p>
        );
      })}
      {view.strain && <p>{t("classic-strain-is", { colour: view.strain })}</p>}
      <p class="hint">{t("purple" in view.supply ? "classic-explain-five-diseases" : "classic-explain-diseases")}</p>
    </TableDialog>
  );
}

export function OutbreaksDialog({ controller }: DialogProps) {
  return (
    <TableDialog controller={controller} topic="outbreaks" title={t("classic-gauge-outbreaks")}>
      <p>{t("classic-explain-outbreaks")}</p>
      <h3>{t("classic-cities-at-risk")}</h3>
      <Chips cards={controller.guide.at_risk} />
      <h3>{t("classic-full-cities")}</h3>
      <Chips cards={fullCities(controller.view)} />
    </TableDialog>
  );
}

export function RateDialog({ controller }: DialogProps) {
  return (
    <TableDialog controller={controller} topic="epidemics" title={t("classic-gauge-rate")}>
      <p>{t("classic-explain-rate", { rate: controller.view.rate })}</p>
      {controller.view.quiet_night && <p>{t("classic-quiet-night-pending")}</p>}
    </TableDialog>
  );
}

export function PlayerDeckDialog({ controller }: DialogProps) {
  const { view } = controller;
  const seen = view.next_cards ?? [];
  return (
    <TableDialog controller={controller} topic="turn" title={t("classic-gauge-player-deck")} kind="wide reading">
      <p>
        {t("classic-cards-left", { cards: cardsLeft(view) })} {t("classic-explain-player-deck")}
      </p>
      <ol class="piles">
        {view.player_piles.map((pile, n) => (
          <li class={pile.epidemics ? "armed" : ""}>
            {n < seen.length ? <Chip card={seen[n]} /> : t("classic-pile", { ...pile })}
            {n >= seen.length && Boolean(pile.emergencies) && ` ${t("classic-pile-emergency")}`}
          </li>
        ))}
      </ol>
      <h3>{t("classic-discard-pile")}</h3>
      <Chips cards={view.player_discard} />
      {view.player_removed.length > 0 && (
        <>
          <h3>{t("classic-out-of-game")}</h3>
          <Chips cards={view.player_removed} />
        </>
      )}
      {Boolean(view.resolved?.length) && <h3>{t("classic-already-drawn")}</h3>}
      {view.resolved?.map((card) => (
        <About card={card} />
      ))}
    </TableDialog>
  );
}

export function InfectionDeckDialog({ controller }: DialogProps) {
  const { view } = controller;
  const withCubes = (cities: string[]) =>
    cities.length ? (
      <div class="chips">
        {bySuit(cities).map((city) => (
          <Chip card={city}>
            <CubesIn view={view} city={city} />
          </Chip>
        ))}
      </div>
    ) : (
      <Chips cards={cities} />
    );
  const known = view.infection_layers.slice(0, -1);
  return (
    <TableDialog
      controller={controller}
      topic="epidemics"
      title={t("classic-gauge-infection-deck")}
      kind="wide reading"
    >
      <p>{t("classic-explain-infection-deck")}</p>
      {withCubes(view.infection_discard)}
      {known.length > 0 && (
        <>
          <h3>{t("classic-known-layers")}</h3>
          <ol class="layers">
            {known.map((layer) => (
              <li>{withCubes(layer)}</li>
            ))}
          </ol>
        </>
      )}
      {view.infection_removed.length > 0 && (
        <>
          <h3>{t("classic-out-of-game")}</h3>
          <Chips cards={view.infection_removed} />
        </>
      )}
    </TableDialog>
  );
}
