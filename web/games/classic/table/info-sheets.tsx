// The small dialogs that explain something on the table.

import { name, selectables, t } from "../../../app/words";
import { Chip, Chips, CubesIn } from "./cards";
import { bySuit, COLOURS } from "../board/geography";
import { Sheet } from "./move-sheets";
import { Badge, Vial } from "../pieces";
import { cardsLeft, fullCities, statusOf } from "./status";
import type { SheetProps } from "./move-sheets";

export function RoleSheet({ choices, about: seat }: SheetProps) {
  const { role } = choices.player(seat);
  const { options } = choices.session.state;
  return (
    <Sheet
      choices={choices}
      topic={role}
      title={
        <>
          <Badge of={role} />
          {name(role)}
        </>
      }
    >
      <p>{t(`classic-about-${role}`, selectables(options))}</p>
      {options.hands === "hidden" && <p class="hint">{t("classic-hidden-hands")}</p>}
    </Sheet>
  );
}

export function DiseasesSheet({ choices }: SheetProps) {
  const { view } = choices;
  return (
    <Sheet choices={choices} topic="goal" title={t("classic-gauge-diseases")}>
      {COLOURS.map((colour) => {
        const status = statusOf(view, colour);
        return (
          <p class="price">
            <Vial colour={colour} status={status} />
            {t("classic-disease-status", { colour, status, left: view.supply[colour] })}
          </p>
        );
      })}
      <p class="hint">{t("classic-explain-diseases")}</p>
    </Sheet>
  );
}

export function OutbreaksSheet({ choices }: SheetProps) {
  return (
    <Sheet choices={choices} topic="outbreaks" title={t("classic-gauge-outbreaks")}>
      <p>{t("classic-explain-outbreaks")}</p>
      <h3>{t("classic-full-cities")}</h3>
      <Chips cards={fullCities(choices.view)} />
    </Sheet>
  );
}

export function RateSheet({ choices }: SheetProps) {
  return (
    <Sheet choices={choices} topic="epidemics" title={t("classic-gauge-rate")}>
      <p>{t("classic-explain-rate", { rate: choices.view.rate })}</p>
      {choices.view.quiet_night && <p>{t("classic-quiet-night-pending")}</p>}
    </Sheet>
  );
}

export function PlayerDeckSheet({ choices }: SheetProps) {
  const { view } = choices;
  return (
    <Sheet choices={choices} topic="turn" title={t("classic-gauge-player-deck")} kind="wide reading">
      <p>
        {t("classic-cards-left", { cards: cardsLeft(view) })} {t("classic-explain-player-deck")}
      </p>
      <ol class="piles">
        {view.player_piles.map((pile) => (
          <li class={pile.epidemics ? "armed" : ""}>{t("classic-pile", pile)}</li>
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
    </Sheet>
  );
}

export function InfectionDeckSheet({ choices }: SheetProps) {
  const { view } = choices;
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
    <Sheet choices={choices} topic="epidemics" title={t("classic-gauge-infection-deck")} kind="wide reading">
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
    </Sheet>
  );
}
