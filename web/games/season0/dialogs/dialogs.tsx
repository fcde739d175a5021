// The dialogs that a click on something opens: what it is, and what can be done with it.

import { useState } from "preact/hooks";
import type { Children } from "../../../app/types";
import { name, percent, sentence, t, written } from "../../../app/words";
import { useBotsWait } from "../../../table/pacing";
import { RulesLink } from "../../../table/rules";
import { CardOrder } from "../../../ui/card-order";
import { Button } from "../../../ui/controls";
import { Dialog } from "../../../ui/dialogs";
import { facts, outlook } from "../board/city";
import { bySuit, cityOf, isCity } from "../board/geography";
import { CITIES } from "../board/layout";
import { Harms } from "../board/price";
import { FloorPlan } from "../board/site";
import type { DialogKind, Season0Controller } from "../controller";
import { lesson } from "../lesson";
import { otherActions, ourEvents } from "../offers";
import { Explained, PassportPage, pageInUse } from "../passport";
import { aboutVerb, journey, teamName, verbName } from "../phrases";
import { Chip, Chips, cardName, digitOf, ThreatChip } from "../table/cards";
import { ObjectiveFile, standing } from "../table/objectives";

export type DialogProps = { controller: Season0Controller; about: string };

const IN_A_CITY = [
  "neutralise",
  "purge",
  "disinfect",
  "build",
  "assemble",
  "identify",
  "checkpoint",
  "enter",
  "treatment",
  "disable",
  "change-alias",
];

/** The topic of the rules that explains each dialog, or each gauge. */
const TOPICS: Record<string, string> = {
  city: "actions",
  card: "actions",
  more: "actions",
  player: "cover",
  objective: "targets",
  briefing: "goal",
  deck: "turn",
  threat: "threats",
  incidents: "threats",
  teams: "teams",
  agents: "threats",
  cubes: "disease",
  "in-force": "restrictions",
};

function TableDialog({
  controller,
  title,
  kind,
  children,
}: {
  controller: Season0Controller;
  title: Children;
  kind?: string;
  children: Children;
}) {
  const { kind: dialog = "", about = "" } = controller.dialog.value ?? {};
  const topic = TOPICS[dialog === "gauge" ? about : dialog];
  return (
    <Dialog title={title} kind={kind} near={controller.dialog.value?.near} onClose={controller.close}>
      {children}
      {topic && <RulesLink session={controller.session} topic={topic} />}
    </Dialog>
  );
}

/** With no `label` of its own, it also says what it does. */
function Doing({ controller, verb, label }: { controller: Season0Controller; verb: string; label?: string }) {
  const moves = controller.moves(verb);
  const why = controller.guide.refusals[verb];
  const about = !label && aboutVerb(verb);
  const hint = moves.length ? about : why && sentence(why);
  return (
    <button
      type="button"
      class="way"
      data-action={verb}
      disabled={!moves.length}
      onClick={() => controller.begin(moves)}
    >
      <strong>{label ?? verbName(verb)}</strong>
      {hint && <span class="hint">{hint}</span>}
    </button>
  );
}

function CityDialog({ controller, about: city }: DialogProps) {
  const { view } = controller;
  const here = controller.whereIs(view.turn) === city;
  const teams = Object.keys(view.teams).filter(
    (team) => view.teams[team] === city && controller.guide.routes[team] && team !== controller.piece,
  );
  const steer = (team: string) => {
    controller.piece = team;
    controller.close();
  };
  return (
    <TableDialog controller={controller} title={name(city)}>
      <p class="hint">{facts(view, cityOf(city)).join(" · ")}</p>
      {outlook(controller, city) && <p class="warning">{outlook(controller, city)}</p>}
      {(controller.routes[city] ?? []).map((route) => (
        <button
          type="button"
          class="way"
          onClick={() => controller.follow(route)}
          onMouseEnter={() => controller.show(route)}
        >
          <span>{journey(controller.piece, route)}</span>
          <span class="price">
            <b>{t("season0-cost", { actions: route.moves.length, card: String(Boolean(route.card)) })}</b>
            {route.card && <Chip card={route.card} />}
          </span>
          <Harms controller={controller} route={route} />
        </button>
      ))}
      {here &&
        IN_A_CITY.filter((verb) => controller.moves(verb).length).map((verb) => (
          <Doing controller={controller} verb={verb} />
        ))}
      {teams.map((team) => (
        <button type="button" class="way" onClick={() => steer(team)}>
          <strong>
            {verbName("drive-team")}: {teamName(team)}
          </strong>
        </button>
      ))}
    </TableDialog>
  );
}

function CardDialog({ controller, about: card }: DialogProps) {
  const discard = controller.moves("discard").find((move) => move.args[0] === card);
  const digit = digitOf(controller.view, card);
  return (
    <TableDialog controller={controller} title={cardName(card)}>
      {isCity(card) ? (
        <p>
          {t("season0-city-card", { side: cityOf(card).side, region: cityOf(card).region })}
          {digit > 0 && ` ${t("season0-keypad", { digit })}`}
        </p>
      ) : (
        <p>{t(`season0-about-${card}`)}</p>
      )}
      {ourEvents(controller).includes(card) && (
        <Doing controller={controller} verb={card} label={t("season0-play-event")} />
      )}
      {discard && (
        <button type="button" class="way" onClick={() => controller.play(discard.text)}>
          <strong>{verbName("discard")}</strong>
        </button>
      )}
    </TableDialog>
  );
}

function MoreDialog({ controller }: DialogProps) {
  const verbs = [
    ...ourEvents(controller),
    ...(controller.session.isMine(controller.view.turn) ? otherActions(controller) : []),
  ];
  const possible = (verb: string) => Number(controller.moves(verb).length > 0);
  return (
    <TableDialog controller={controller} title={t("season0-more")}>
      {verbs
        .toSorted((one, other) => possible(other) - possible(one))
        .map((verb) => (
          <Doing controller={controller} verb={verb} />
        ))}
      <p class="hint">{t("season0-travel-hint")}</p>
    </TableDialog>
  );
}

function EndTurnDialog({ controller }: DialogProps) {
  const { turn, actions_left } = controller.view;
  const { cover_at_stake: cover, completing } = controller.guide;
  return (
    <TableDialog controller={controller} title={t("end-turn")}>
      {completing && (
        <p class="warning">{t("season0-completing", { verb: verbName(completing), token: String(!actions_left) })}</p>
      )}
      {controller.player(turn).room && <p class="warning">{t("season0-put-out-warning")}</p>}
      {actions_left > 0 && (
        <p>
          {t("actions-left", { actions: actions_left })}. {t("end-early")}
        </p>
      )}
      {cover > 0 && (
        <p class="warning">
          {t("season0-cover-warning", {
            cover,
            city: controller.whereIs(turn),
            temporary: String(!pageInUse(controller.player(turn))),
          })}
        </p>
      )}
      <div class="buttons">
        <Button onClick={controller.close} data-first>
          {t("cancel")}
        </Button>
        <Button kind={completing ? "" : "primary"} onClick={() => controller.play(`${turn} continue`)}>
          {t("end-turn")}
        </Button>
      </div>
    </TableDialog>
  );
}

function OrderDialog({ controller }: DialogProps) {
  const { view } = controller;
  const [order, setOrder] = useState(view.threat_layers[0]);
  return (
    <TableDialog controller={controller} title={name("intercept")} kind="aside">
      <p>{t("season0-order-hint")}</p>
      <CardOrder
        order={order}
        soon={view.threats_left || view.threat_level}
        nameOf={cardName}
        row={(card: string) => <ThreatChip view={view} card={card} />}
        onChange={setOrder}
      />
      <Button kind="primary" onClick={() => controller.play(`${view.pending[0].seat} order ${order.join(" ")}`)}>
        {t("put-back")}
      </Button>
    </TableDialog>
  );
}

function PlayerDialog({ controller, about: seat }: DialogProps) {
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

function ObjectiveDialog({ controller, about }: DialogProps) {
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

function BriefingDialog({ controller }: DialogProps) {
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

function ThreatsDialog({ controller }: DialogProps) {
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

function DeckDialog({ controller }: DialogProps) {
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

function GaugeDialog({ controller, about: gauge }: DialogProps) {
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

const DIALOGS: Record<DialogKind, (props: DialogProps) => Children> = {
  city: CityDialog,
  card: CardDialog,
  more: MoreDialog,
  "end-turn": EndTurnDialog,
  order: OrderDialog,
  player: PlayerDialog,
  objective: ObjectiveDialog,
  briefing: BriefingDialog,
  threat: ThreatsDialog,
  deck: DeckDialog,
  gauge: GaugeDialog,
};

export function OpenDialog({ controller }: { controller: Season0Controller }) {
  const dialog = controller.dialog.value;
  if (!dialog) return null;
  const Shown = DIALOGS[dialog.kind];
  return <Shown key={dialog.kind + dialog.about} controller={controller} about={dialog.about} />;
}
