// @ts-nocheck
// The dialogs that a click on something opens: what it is, and what can be done with it.

import { useState } from "preact/hooks";
import { CardOrder } from "../../../ui/card-order";
import { Button, Dialog } from "../../../ui/controls";
import { RulesLink } from "../../../table/rules";
import { name, percent, sentence, t, written } from "../../../app/words";
import { cardName, Chip, Chips, digitOf, ThreatChip } from "./cards";
import { facts } from "../board/city";
import { bySuit, cityOf, isCity, suitOf } from "../board/geography";
import { CITIES } from "../board/layout";
import { lesson } from "../lesson";
import { ObjectiveFile, standing } from "./objectives";
import { Explained, pageInUse, PassportPage } from "../passport";
import { aboutVerb, inWords, legs, teamName, verbName } from "../phrases";
import { FloorPlan } from "../board/site";
import type { Children } from "../../../app/types";
import type { Desk } from "../desk";

export type SheetProps = { desk: Desk; about: string };

/** The actions that have a button of their own, and those that the map does. */
export const BUTTONS: Record<string, string[]> = {
  neutralise: ["neutralise"],
  transfer: ["give", "take"],
  build: ["build"],
  assemble: ["assemble"],
  identify: ["identify"],
  acquire: ["acquire"],
};
const ONLY_INSIDE = ["infiltrate", "unlock", "exit"];
const BY_POINTING = ["drive", "fly", "charter", "site-visit", "hop", "visa", "drive-team", "continue"];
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

export const otherActions = (desk: Desk) =>
  desk.guide.actions.filter(
    (verb) => ![...BY_POINTING, ...ONLY_INSIDE, ...Object.values(BUTTONS).flat()].includes(verb),
  );

/** The events that this device's seats hold. */
export const ourEvents = ({ view, session }: Desk) =>
  view.players
    .filter(({ seat }) => session.isMine(seat))
    .flatMap(({ hand }) => hand.filter((card) => suitOf(card) === "event"));

/** The topic of the rules that explains each sheet, or each gauge. */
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
  agents: "threats",
  cubes: "disease",
  "in-force": "restrictions",
};

function Sheet({ desk, title, kind, children }: { desk: Desk; title: Children; kind?: string; children: Children }) {
  const { kind: sheet = "", about = "" } = desk.sheet.value ?? {};
  const topic = TOPICS[sheet === "gauge" ? about : sheet];
  return (
    <Dialog title={title} kind={kind} near={desk.sheet.value?.near} onClose={desk.close}>
      {children}
      {topic && <RulesLink session={desk.session} topic={topic} />}
    </Dialog>
  );
}

/** With no `label` of its own, it also says what it does. */
function Doing({ desk, verb, label }: { desk: Desk; verb: string; label?: string }) {
  const moves = desk.moves(verb);
  const why = desk.guide.refusals[verb];
  const about = !label && aboutVerb(verb);
  const hint = moves.length ? about : why && sentence(why);
  return (
    <button type="button" class="way" data-action={verb} disabled={!moves.length} onClick={() => desk.begin(moves)}>
      <strong>{label ?? verbName(verb)}</strong>
      {hint && <span class="hint">{hint}</span>}
    </button>
  );
}

function CitySheet({ desk, about: city }: SheetProps) {
  const { view } = desk;
  const here = desk.whereIs(view.turn) === city;
  const teams = Object.keys(view.teams).filter(
    (team) => view.teams[team] === city && desk.guide.routes[team] && team !== desk.piece,
  );
  const steer = (team: string) => {
    desk.piece = team;
    desk.close();
  };
  return (
    <Sheet desk={desk} title={name(city)}>
      <p class="hint">{facts(view, cityOf(city)).join(" · ")}</p>
      {(desk.routes[city] ?? []).map(({ moves, card, at_once }) => (
        <button
          type="button"
          class="way"
          onClick={() => desk.follow({ moves, card, at_once })}
          onMouseEnter={() => (desk.preview.value = moves)}
        >
          <span>
            {legs(moves)
              .map((leg) => inWords({ ...leg, cards: [] }))
              .join("; ")}
          </span>
          <span class="price">
            <b>{t("season0-cost", { actions: moves.length, card: String(Boolean(card)) })}</b>
            {card && <Chip card={card} />}
          </span>
        </button>
      ))}
      {here && IN_A_CITY.filter((verb) => desk.moves(verb).length).map((verb) => <Doing desk={desk} verb={verb} />)}
      {teams.map((team) => (
        <button type="button" class="way" onClick={() => steer(team)}>
          <strong>
            {verbName("drive-team")}: {teamName(team)}
          </strong>
        </button>
      ))}
    </Sheet>
  );
}

function CardSheet({ desk, about: card }: SheetProps) {
  const discard = desk.moves("discard").find((move) => move.args[0] === card);
  const digit = digitOf(desk.view, card);
  return (
    <Sheet desk={desk} title={cardName(card)}>
      {isCity(card) ? (
        <p>
          {t("season0-city-card", { side: cityOf(card).side, region: cityOf(card).region })}
          {digit > 0 && ` ${t("season0-keypad", { digit })}`}
        </p>
      ) : (
        <p>{t(`season0-about-${card}`)}</p>
      )}
      {ourEvents(desk).includes(card) && <Doing desk={desk} verb={card} label={t("season0-play-event")} />}
      {discard && (
        <button type="button" class="way" onClick={() => desk.play(discard.text)}>
          <strong>{verbName("discard")}</strong>
        </button>
      )}
    </Sheet>
  );
}

function MoreSheet({ desk }: SheetProps) {
  const verbs = [...ourEvents(desk), ...(desk.session.isMine(desk.view.turn) ? otherActions(desk) : [])];
  const possible = (verb: string) => Number(desk.moves(verb).length > 0);
  return (
    <Sheet desk={desk} title={t("season0-more")}>
      {verbs
        .toSorted((one, other) => possible(other) - possible(one))
        .map((verb) => (
          <Doing desk={desk} verb={verb} />
        ))}
      <p class="hint">{t("season0-travel-hint")}</p>
    </Sheet>
  );
}

function EndTurnSheet({ desk }: SheetProps) {
  const { turn, actions_left } = desk.view;
  const cover = desk.guide.cover_at_stake;
  return (
    <Sheet desk={desk} title={t("end-turn")}>
      {actions_left > 0 && (
        <p>
          {t("actions-left", { actions: actions_left })}. {t("end-early")}
        </p>
      )}
      {cover > 0 && (
        <p class="warning">
          {t("season0-cover-warning", {
            cover,
            city: desk.whereIs(turn),
            temporary: String(!pageInUse(desk.player(turn))),
          })}
        </p>
      )}
      <div class="buttons">
        <Button onClick={desk.close} data-first>
          {t("cancel")}
        </Button>
        <Button kind="primary" onClick={() => desk.play(`${turn} continue`)}>
          {t("end-turn")}
        </Button>
      </div>
    </Sheet>
  );
}

function OrderSheet({ desk }: SheetProps) {
  const { view } = desk;
  const [order, setOrder] = useState(view.threat_layers[0]);
  return (
    <Sheet desk={desk} title={name("intercept")} kind="aside">
      <p>{t("season0-order-hint")}</p>
      <CardOrder
        order={order}
        soon={view.threats_left || view.threat_level}
        nameOf={cardName}
        row={(card: string) => <ThreatChip view={view} card={card} />}
        onChange={setOrder}
      />
      <Button kind="primary" onClick={() => desk.play(`${view.pending[0].seat} order ${order.join(" ")}`)}>
        {t("put-back")}
      </Button>
    </Sheet>
  );
}

function PlayerSheet({ desk, about: seat }: SheetProps) {
  const { passport, powers } = desk.player(seat);
  const inUse = pageInUse(desk.player(seat));
  const temporary = !inUse && powers[0];
  return (
    <Sheet desk={desk} title={desk.session.nameOf(seat)} kind={passport.length > 1 ? "widest reading" : ""}>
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
    </Sheet>
  );
}

function ObjectiveSheet({ desk, about }: SheetProps) {
  const objective = desk.view.objectives[Number(about)];
  const { status, region, places, spread, rooms, chance } = objective;
  const open = status === "open";
  const ruledOut = CITIES.filter((city) => city.region === region && !places.includes(city.id)).map((city) => city.id);
  return (
    <Sheet
      desk={desk}
      title={t(open ? "season0-objective-number" : "season0-debrief", { number: Number(about) + 1 })}
      kind={rooms?.length > 6 ? "widest reading" : "wide reading"}
    >
      <ObjectiveFile objective={objective} number={Number(about) + 1} />
      {open && region && (
        <>
          <h3>{t("season0-still-possible")}</h3>
          <Chips cards={places} />
          <p>{t("season0-acquire-chance", { chance: percent(chance), sure: String(chance === 1) })}</p>
          <h3>{t("season0-ruled-out")}</h3>
          <Chips cards={ruledOut} />
        </>
      )}
      {open && spread && (
        <>
          <p>{standing(objective)}</p>
          <h3>{t("season0-next-spread")}</h3>
          <Chips cards={spread} />
        </>
      )}
      {open && rooms && (
        <>
          <FloorPlan site={objective} />
          <p class="hint">{t("season0-plan-key")}</p>
        </>
      )}
    </Sheet>
  );
}

function BriefingSheet({ desk }: SheetProps) {
  const { view, session } = desk;
  return (
    <Sheet desk={desk} title={written(view.mission.title)} kind="wide reading s0-briefing">
      {view.mission.briefing && <p class="s0-typed">{written(view.mission.briefing)}</p>}
      {view.objectives.map((objective, n) => (
        <ObjectiveFile objective={objective} number={n + 1} />
      ))}
      <div class="buttons">
        {!view.result && !session.state.campaign && (
          <Button onClick={() => lesson.begin(session.id)}>{t("lesson-offer")}</Button>
        )}
        <Button kind="primary" onClick={desk.close}>
          {t("got-it")}
        </Button>
      </div>
    </Sheet>
  );
}

function ThreatsSheet({ desk }: SheetProps) {
  const { view } = desk;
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
    <Sheet desk={desk} title={t("season0-gauge", { gauge: "threat" })} kind="wide reading">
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
    </Sheet>
  );
}

function DeckSheet({ desk }: SheetProps) {
  const { player_piles, player_discard } = desk.view;
  return (
    <Sheet desk={desk} title={t("season0-gauge", { gauge: "deck" })} kind="wide reading">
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
    </Sheet>
  );
}

function GaugeSheet({ desk, about: gauge }: SheetProps) {
  const { restrictions, lasting, parts } = desk.view;
  const explained = gauge === "incidents" && parts.includes("disease") ? "outbreaks" : gauge;
  return (
    <Sheet desk={desk} title={t("season0-gauge", { gauge })}>
      {gauge === "in-force" ? (
        [...restrictions, ...lasting].map((each) => <Explained of={each} />)
      ) : (
        <p>{t("season0-explain", { gauge: explained })}</p>
      )}
    </Sheet>
  );
}

const SHEETS: Record<string, (props: SheetProps) => unknown> = {
  city: CitySheet,
  card: CardSheet,
  more: MoreSheet,
  "end-turn": EndTurnSheet,
  order: OrderSheet,
  player: PlayerSheet,
  objective: ObjectiveSheet,
  briefing: BriefingSheet,
  threat: ThreatsSheet,
  deck: DeckSheet,
  gauge: GaugeSheet,
};

export function OpenSheet({ desk }: { desk: Desk }) {
  const sheet = desk.sheet.value;
  if (!sheet) return null;
  const Sheet = SHEETS[sheet.kind];
  return <Sheet key={sheet.kind + sheet.about} desk={desk} about={sheet.about ?? ""} />;
}
