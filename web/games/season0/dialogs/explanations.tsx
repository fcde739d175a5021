import { percent, t, written } from "../../../app/words";
import { useBotsWait } from "../../../table/pacing";
import { Button } from "../../../ui/controls";
import { bySuit } from "../board/geography";
import { CITIES } from "../board/layout";
import { FloorPlan } from "../board/site";
import { lesson } from "../lesson";
import { Explained, PassportPage, pageInUse } from "../passport";
import { Chips, ThreatChip } from "../table/cards";
import { ObjectiveFile, standing } from "../table/objectives";
import { type DialogProps, TableDialog } from "./table-dialog";

export function PlayerDialog({ controller, about: seat }: DialogProps) {
  const { passport, powers } = controller.player(seat);
  const inUse = pageInUse(controller.player(seat));
  const temporary = !inUse && powers[0];
  return (
    <TableDialog
      controller={controller}
      title={controller.session.nameOf(seat)}
      kind={passport.length > 1 ? "widest reading" : ""}
    >
      {temporary && (
        <>
          <Explained of={temporary} />
          <p class="hint">{t("season0-temporary")}</p>
        </>
      )}
      <div class="s0-pages">
        {passport.map((page) => (
          <PassportPage alias={page} inUse={page === inUse} />
        ))}
      </div>
    </TableDialog>
  );
}

export function ObjectiveDialog({ controller, about }: DialogProps) {
  const objective = controller.view.objectives[Number(about)];
  const { kind, status, places } = objective;
  const open = status === "open";
  const ruledOut = (region: string) =>
    CITIES.filter((city) => city.region === region && !places.includes(city.id)).map((city) => city.id);
  return (
    <TableDialog
      controller={controller}
      title={t(open ? "season0-objective-number" : "season0-debrief", { number: Number(about) + 1 })}
      kind={kind === "infiltration" && objective.rooms.length > 6 ? "widest reading" : "wide reading"}
    >
      <ObjectiveFile objective={objective} number={Number(about) + 1} />
      {open && kind === "unknown-city" && (
        <>
          <h3>{t("season0-still-possible")}</h3>
          <Chips cards={places} />
          <p>
            {t("season0-acquire-chance", { chance: percent(objective.chance), sure: String(objective.chance === 1) })}
          </p>
          <h3>{t("season0-ruled-out")}</h3>
          <Chips cards={ruledOut(objective.region)} />
        </>
      )}
      {open && kind === "pursuit" && (
        <>
          <p>{standing(objective)}</p>
          <h3>{t("season0-next-spread")}</h3>
          <Chips cards={objective.spread} />
        </>
      )}
      {open && kind === "infiltration" && (
        <>
          <FloorPlan site={objective} />
          <p class="hint">{t("season0-plan-key")}</p>
        </>
      )}
    </TableDialog>
  );
}

export function BriefingDialog({ controller }: DialogProps) {
  useBotsWait(controller.session);
  const { view, session } = controller;
  return (
    <TableDialog controller={controller} title={written(view.mission.title)} kind="wide reading s0-briefing">
      {view.mission.briefing && <p class="s0-typed">{written(view.mission.briefing)}</p>}
      {view.objectives.map((objective, n) => (
        <ObjectiveFile objective={objective} number={n + 1} />
      ))}
      <div class="buttons">
        {!view.result && !session.state.campaign && (
          <Button onClick={() => lesson.begin(session.id)}>{t("lesson-offer")}</Button>
        )}
        <Button kind="primary" onClick={controller.close}>
          {t("got-it")}
        </Button>
      </div>
    </TableDialog>
  );
}

export function ThreatsDialog({ controller }: DialogProps) {
  const { view } = controller;
  const chips = (cards: string[]) =>
    cards.length ? (
      <div class="chips">
        {bySuit(cards).map((card) => (
          <ThreatChip view={view} card={card} />
        ))}
      </div>
    ) : (
      <Chips cards={[]} />
    );
  return (
    <TableDialog controller={controller} title={t("season0-gauge", { gauge: "threat" })} kind="wide reading">
      <p>{t("season0-explain", { gauge: "threat" })}</p>
      <h3>{t("season0-pile", { pile: "discards" })}</h3>
      {chips(view.threat_discard)}
      {view.threat_layers.length > 1 && (
        <>
          <h3>{t("season0-pile", { pile: "top" })}</h3>
          <ol class="layers">
            {view.threat_layers.slice(0, -1).map((layer) => (
              <li>{chips(layer)}</li>
            ))}
          </ol>
        </>
      )}
      <h3>{t("season0-pile", { pile: "game-end" })}</h3>
      {chips(view.game_end)}
    </TableDialog>
  );
}

export function DeckDialog({ controller }: DialogProps) {
  const { player_piles, player_discard } = controller.view;
  return (
    <TableDialog controller={controller} title={t("season0-gauge", { gauge: "deck" })} kind="wide reading">
      <p>{t("season0-explain", { gauge: "deck" })}</p>
      <ol class="piles">
        {player_piles.map((pile) => (
          <li class={pile.escalations ? "armed" : ""}>
            {t("season0-player-pile", {
              cards: pile.cards,
              escalations: pile.escalations,
              satellites: pile.satellites,
            })}
          </li>
        ))}
      </ol>
      <h3>{t("season0-pile", { pile: "discards" })}</h3>
      <Chips cards={player_discard} />
    </TableDialog>
  );
}

export function GaugeDialog({ controller, about: gauge }: DialogProps) {
  const { restrictions, lasting, parts } = controller.view;
  const explained = gauge === "incidents" && parts.includes("disease") ? "outbreaks" : gauge;
  return (
    <TableDialog controller={controller} title={t("season0-gauge", { gauge })}>
      {gauge === "in-force" ? (
        [...restrictions, ...lasting].map((each) => <Explained of={each} />)
      ) : (
        <p>{t("season0-explain", { gauge: explained })}</p>
      )}
    </TableDialog>
  );
}
