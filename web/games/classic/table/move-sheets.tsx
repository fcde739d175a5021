// @ts-nocheck
// The small dialogs that ask how a move should go.

import { useState } from "preact/hooks";
import { Button, Confirm, Dialog } from "../../../ui/controls";
import { RulesLink } from "../../../table/rules";
import { name, t } from "../../../app/words";
import { ActionButtons, ourEvents } from "./action-bar";
import { Card, Chip, CubesIn } from "./cards";
import { bySuit, isCity, suitOf } from "../board/geography";
import { oddsInWords } from "../board/odds";
import { journey, sharing } from "../phrases";
import { Badge, Cubes, PICTURES, Suit } from "../pieces";
import { fullCities } from "./status";
import type { Children } from "../../../app/types";
import type { Choices } from "../choices";

export type SheetProps = { choices: Choices; about: string };

/** `topic` is of the rules. */
export function Sheet({
  choices,
  title,
  topic,
  kind,
  children,
}: {
  choices: Choices;
  title: Children;
  topic: string;
  kind?: string;
  children: Children;
}) {
  return (
    <Dialog title={title} kind={kind} near={choices.sheet.value?.near} onClose={choices.close}>
      {children}
      <RulesLink session={choices.session} topic={topic} />
    </Dialog>
  );
}

function Way({ children, ...rest }: { onClick: (event: Event) => void; children: Children }) {
  return (
    <button type="button" class="way" {...rest}>
      {children}
    </button>
  );
}

/** The ways to a city; in one's own, what can be done there; and otherwise why it is out of reach. */
export function CitySheet({ choices, about: city }: SheetProps) {
  const { view, session } = choices;
  const routes = choices.routes[city] ?? [];
  const here = choices.player(view.turn).city === city && session.isMine(view.turn) && !choices.whyNot("travel");
  const standing = choices.player(choices.pawn).city === city;
  const point = () => {
    choices.close();
    session.send("point", { places: [city] });
  };
  return (
    <Sheet
      choices={choices}
      topic={here ? "actions" : "travel"}
      title={
        <>
          <Suit of={suitOf(city)} />
          {name(city)}
          <CubesIn view={view} city={city} />
        </>
      }
    >
      {routes.map((route, n) => {
        const show = () => (choices.preview.value = choices.path(route));
        return (
          <Way
            data-first={n === 0 || undefined}
            onClick={() => choices.play(...route.moves)}
            onMouseEnter={show}
            onFocus={show}
          >
            <span>{journey(route.moves)}</span>
            <span class="price">
              <b>{t("classic-cost", { actions: route.moves.length })}</b>
              {route.card ? (
                <>
                  {t("classic-and-card")}
                  <Chip card={route.card} />
                </>
              ) : (
                t("classic-no-card")
              )}
            </span>
          </Way>
        );
      })}
      {here && (
        <div class="buttons actions">
          <ActionButtons choices={choices} />
        </div>
      )}
      {!here && !routes.length && !standing && (
        <p>{choices.whyNot("travel") || t("classic-out-of-reach", { actions: view.actions_left })}</p>
      )}
      {fullCities(view).includes(city) && <p class="warning">{t("classic-about-to-break-out")}</p>}
      <p class="hint">
        {t("classic-infection-card-is", { where: whereIsInfectionCard(choices, city) })} {oddsInWords(choices, city)}
      </p>
      {session.hasCompany && session.state.you.invited && (
        <Button icon="pin" onClick={point}>
          {t("point-here")}
        </Button>
      )}
    </Sheet>
  );
}

function whereIsInfectionCard({ view }: Choices, city: string) {
  if (view.infection_discard.includes(city)) return "discard";
  if (view.infection_removed.includes(city)) return "removed";
  return view.infection_layers.at(-1)?.includes(city) ? "deck" : "top";
}

/** What a card does, and each use that it has now. */
export function CardSheet({ choices, about: card }: SheetProps) {
  const { view, session } = choices;
  const holder = view.players.find((player) => player.hand.includes(card) || player.stored === card);
  const ours = holder && session.isMine(holder.seat);
  const acting = holder?.seat === view.turn;
  const pawn = choices.pawn === view.turn ? undefined : choices.pawn;
  const naming = (...verbs: string[]) => choices.moves(...verbs).filter((move) => move.args[0] === card);
  const direct = naming("direct").find((move) => move.args[1] === pawn);
  const charters =
    acting && choices.player(choices.pawn).city === card
      ? choices.moves("charter").filter((move) => move.args[1] === pawn)
      : [];
  const deployments = choices.moves("deploy").filter((move) => move.args[1] === card);
  const use = (use: string, onClick: (event: Event) => void) => (
    <Way onClick={onClick}>{t("classic-use", { use, city: card })}</Way>
  );
  return (
    <Sheet choices={choices} topic={isCity(card) ? "actions" : card} title={name(card)}>
      <div class="explained">
        <Card card={card} />
        <p>
          {isCity(card)
            ? t("classic-about-city-card", { city: card, colour: suitOf(card) })
            : t(`classic-about-${card}`)}
        </p>
      </div>
      {direct && use("direct", () => choices.play(direct.text))}
      {charters.length > 0 && use("charter", () => choices.pickCity(t("classic-pick-flight"), charters))}
      {deployments.length > 0 && use("deploy", () => choices.pickCity(t("classic-pick-flight"), deployments))}
      {naming("give", "take").map((move) => (
        <Way onClick={() => choices.play(move.text)}>{sharing(move)}</Way>
      ))}
      {ours && !isCity(card) && <PlayEvent choices={choices} card={card} />}
      {naming("discard").map((move) => (
        <Button icon="trash" onClick={() => choices.play(move.text)}>
          {t("classic-discard")}
        </Button>
      ))}
    </Sheet>
  );
}

function PlayEvent({ choices, card }: { choices: Choices; card: string }) {
  const why = choices.whyNot(card) || (choices.moves(card).length ? "" : t("classic-wait-a-moment"));
  return (
    <>
      <Button kind="primary" icon={PICTURES[card]} why={why} onClick={(event: Event) => choices.begin(card, event)}>
        {t("classic-play-event", { card })}
      </Button>
      {why && <p class="hint">{why}</p>}
    </>
  );
}

export function EventsSheet({ choices }: SheetProps) {
  return (
    <Sheet choices={choices} topic="events" title={t("classic-events")}>
      {ourEvents(choices).map((card) => (
        <>
          <p>{t(`classic-about-${card}`)}</p>
          <PlayEvent choices={choices} card={card} />
        </>
      ))}
    </Sheet>
  );
}

export function TreatSheet({ choices }: SheetProps) {
  const cubes = choices.view.cubes[choices.player(choices.view.turn).city];
  return (
    <Sheet choices={choices} topic="treat" title={t("classic-treat-which")}>
      {choices.moves("treat").map(({ text, args: [colour] }) => (
        <Way onClick={() => choices.play(text)}>
          <span class="price">
            <Cubes colour={colour} number={cubes[colour]} />
            {t("classic-cubes", { colour, number: cubes[colour] })}
          </span>
        </Way>
      ))}
    </Sheet>
  );
}

export function ShareSheet({ choices }: SheetProps) {
  return (
    <Sheet choices={choices} topic="share" title={t("classic-share-which")}>
      {choices.moves("give", "take").map((move) => (
        <Way onClick={() => choices.play(move.text)}>
          <span class="price">
            <Suit of={suitOf(move.args[0])} />
            <span>{sharing(move)}</span>
          </span>
        </Way>
      ))}
    </Sheet>
  );
}

/** With more cards than a cure takes, the player picks which to spend. */
export function CureSheet({ choices }: SheetProps) {
  const moves = choices.moves("cure");
  const [chosen, setChosen] = useState(moves[0]?.args ?? []);
  const needed = moves[0]?.args.length ?? 0;
  const move = moves.find(({ args }) => args.length === chosen.length && args.every((card) => chosen.includes(card)));
  const toggle = (card: string) =>
    setChosen(chosen.includes(card) ? chosen.filter((each) => each !== card) : [...chosen, card]);
  return (
    <Sheet choices={choices} topic="cure" title={t("classic-cure-which", { number: needed })}>
      <div class="chips large" data-repeats>
        {bySuit([...new Set(moves.flatMap((each) => each.args))]).map((card) => (
          <Chip card={card} aria-pressed={chosen.includes(card)} onClick={() => toggle(card)} />
        ))}
      </div>
      <p class="hint">{t("classic-cure-chosen", { chosen: chosen.length, number: needed })}</p>
      <Button
        kind="primary"
        icon={PICTURES.cure}
        why={move ? "" : t("classic-cure-which", { number: needed })}
        onClick={() => move && choices.play(move.text)}
      >
        {t("classic-discover-cure")}
      </Button>
    </Sheet>
  );
}

export function StoreSheet({ choices }: SheetProps) {
  return (
    <Sheet choices={choices} topic="contingency-planner" title={t("classic-store-which")}>
      {choices.moves("store").map(({ text, args: [card] }) => (
        <Way onClick={() => choices.play(text)}>
          <b>{name(card)}</b>
          <span class="hint">{t(`classic-about-${card}`)}</span>
        </Way>
      ))}
    </Sheet>
  );
}

export function AirliftSheet({ choices }: SheetProps) {
  return (
    <Sheet choices={choices} topic="airlift" title={t("classic-airlift-whom")}>
      {choices.view.players.map(({ seat, role, city }) => {
        const moves = choices.moves("airlift").filter((move) => move.args[1] === seat);
        return (
          <Way onClick={() => choices.pickCity(t("classic-pick-airlift", { seat }), moves)}>
            <span class="price">
              <Badge of={role} />
              <b>{choices.session.nameOf(seat)}</b>
              {name(city)}
            </span>
          </Way>
        );
      })}
    </Sheet>
  );
}

export function ResilienceSheet({ choices }: SheetProps) {
  const { view } = choices;
  const cubesIn = (city: string) => view.cubes[city]?.[suitOf(city)] ?? 0;
  const moves = choices
    .moves("resilient-population")
    .sort((one, other) => cubesIn(other.args[0]) - cubesIn(one.args[0]));
  return (
    <Sheet choices={choices} topic="resilient-population" title={t("classic-resilient-which")}>
      <div class="chips large">
        {moves.map(({ text, args: [city] }) => (
          <Chip card={city} onClick={() => choices.play(text)}>
            <CubesIn view={view} city={city} />
          </Chip>
        ))}
      </div>
    </Sheet>
  );
}

export function EndTurnSheet({ choices }: SheetProps) {
  const { turn, actions_left } = choices.view;
  return (
    <Confirm
      title={t("actions-left", { actions: actions_left })}
      yes={t("end-turn")}
      near={choices.sheet.value?.near}
      onYes={() => choices.play(`${turn} continue`)}
      onClose={choices.close}
    >
      {t("end-early")}
    </Confirm>
  );
}
