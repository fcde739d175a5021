// Asking for one argument of a move: a player, a card, a colour or a role.

import { useState } from "preact/hooks";
import type { Children } from "../../../app/types";
import { name, selectables, t } from "../../../app/words";
import { Button } from "../../../ui/controls";
import { bySuit, isCity, suitOf } from "../board/geography";
import { SetWarning } from "../board/price";
import { EVENTS } from "../contents";
import type { ClassicController } from "../controller";
import { brokenSet, progressOf, shownHand } from "../cures";
import { CDC, handLimit, holderAt, payer } from "../hands";
import { ANY_CARD, type Argument, argumentsOf } from "../moves/arguments";
import { lostWithRole } from "../moves/consequence";
import { particulars } from "../moves/phrases";
import { actionsToTreat, promptOf, type Question } from "../moves/questions";
import { Portrait } from "../pictures";
import { Badge, Cubes, Suit } from "../pieces";
import { About, Chip, Chips, CubesIn } from "../table/cards";
import { type DialogProps, TableDialog, Way } from "./table-dialog";

type Asking = { controller: ClassicController; question: Question };

const answering = ({ controller, question }: Asking, answer: string) => ({
  "data-answer": answer,
  onClick: (event: Event) => controller.answer(question, answer, event),
});

function Seat({ controller, seat }: { controller: ClassicController; seat: string }) {
  const { role, city } = controller.player(seat);
  return (
    <span class="price">
      <Badge of={role} />
      <b>{controller.session.nameOf(seat)}</b>
      {seat !== CDC && name(city)}
    </span>
  );
}

/** What a card would do for a hand. */
function Gain({ controller, question, seat }: Asking & { seat: string }) {
  const card = question.known.card as string;
  const holder = holderAt(controller.view, seat);
  const seen = shownHand(controller, holder).length === holder.hand_size;
  const progress = seen && progressOf(controller, seat, suitOf(card), (hand) => [...hand, card]);
  // An event that brings the card may itself leave this hand.
  const full = holder.hand_size >= handLimit(controller.view, seat) + Number(holder.hand.includes(question.verb));
  return (
    <span class="price">
      {progress && <Suit of={suitOf(card)} />}
      {progress && t("cards-towards", { ...progress })}
      {full && <span class="warning">{t("classic-would-overflow")}</span>}
    </span>
  );
}

function Seats(asking: Asking) {
  const { controller, question } = asking;
  const { argument, answers, known } = question;
  return [...answers].map(([seat, moves]) => {
    const cards = new Set(moves.flatMap((move) => argumentsOf(move).card ?? []).filter((card) => card !== ANY_CARD));
    return (
      <Way {...answering(asking, seat)}>
        <Seat controller={controller} seat={seat} />
        {argument === "giver" && cards.size > 0 && <Chips cards={[...cards]} />}
        {argument === "receiver" && known.card && <Gain {...asking} seat={seat} />}
      </Way>
    );
  });
}

function Guests(asking: Asking) {
  const { controller, question } = asking;
  const seats = [...question.answers.keys()].filter((guests) => !guests.includes(" "));
  const [going, setGoing] = useState<string[]>([]);
  const toggle = (seat: string) => setGoing(seats.filter((each) => going.includes(each) !== (each === seat)));
  return (
    <>
      {seats.map((seat) => (
        <Way aria-pressed={going.includes(seat)} onClick={() => toggle(seat)}>
          <Seat controller={controller} seat={seat} />
        </Way>
      ))}
      <Button kind="primary" why={going.length ? "" : promptOf(question)} {...answering(asking, going.join(" "))}>
        {t("classic-play-event", { card: question.verb })}
      </Button>
    </>
  );
}

function Cards(asking: Asking) {
  const { controller, question } = asking;
  const cards = bySuit([...question.answers.keys()]);
  if (!cards.every(isCity))
    return cards.map((card) => (
      <Way {...answering(asking, card)}>
        <About card={card} />
      </Way>
    ));
  const { view } = controller;
  const loser = question.known.giver ?? (question.verb === "exchange" ? view.turn : payer(view));
  const giver = question.argument === "trade" ? CDC : loser;
  const precious = cards.filter((card) => brokenSet(controller, card, giver));
  const chip = (card: string) => <Chip card={card} {...answering(asking, card)} />;
  return (
    <>
      <div class="chips large">{cards.filter((card) => !precious.includes(card)).map(chip)}</div>
      {[...new Set(precious.map(suitOf))].map((suit) => {
        const set = precious.filter((card) => suitOf(card) === suit);
        return (
          <>
            <SetWarning controller={controller} card={set[0]} seat={giver} />
            <div class="chips large">{set.map(chip)}</div>
          </>
        );
      })}
    </>
  );
}

/** The fullest cities come first. */
function Infections(asking: Asking) {
  const { view } = asking.controller;
  const cubesIn = (city: string) => view.cubes[city]?.[suitOf(city)] ?? 0;
  return (
    <div class="chips large">
      {[...asking.question.answers.keys()]
        .sort((one, other) => cubesIn(other) - cubesIn(one))
        .map((card) => (
          <Chip card={card} {...answering(asking, card)}>
            <CubesIn view={view} city={card} />
          </Chip>
        ))}
    </div>
  );
}

function Colours(asking: Asking) {
  const { view, guide } = asking.controller;
  const { verb, answers, known } = asking.question;
  const city = known.city ?? (known.pawn && view.epidemic_city) ?? holderAt(view, view.turn).city;
  const cubes = (verb === "release" ? view.samples : view.cubes[city]) ?? {};
  return [...answers.keys()].map((colour) => {
    const actions = verb === "treat" ? actionsToTreat(guide, colour) : 1;
    return (
      <Way {...answering(asking, colour)}>
        <span class="price">
          <Cubes colour={colour} number={cubes[colour]} />
          {t("classic-cubes", { colour, number: cubes[colour] })}
        </span>
        {actions > 1 && (
          <span class="warning">
            {name("resistant-to-treatment")}: {t("classic-cost", { actions })}
          </span>
        )}
      </Way>
    );
  });
}

function Roles(asking: Asking) {
  const { view, session } = asking.controller;
  const { verb, answers, known } = asking.question;
  const seat = known.player ?? view.turn;
  const retired = verb === "reassign" && t("classic-would-retire", { role: holderAt(view, seat).role });
  const warning = [retired, lostWithRole(view, seat)].filter(Boolean).join(" ");
  return (
    <>
      {warning && <p class="warning">{warning}</p>}
      <div class="role-choices">
        {[...answers.keys()].map((role) => (
          <Way {...answering(asking, role)}>
            <span class="about">
              <Portrait role={role} />
              <b>{name(role)}</b>
              <span class="hint">{t(`classic-about-${role}`, selectables(session.state.options))}</span>
            </span>
          </Way>
        ))}
      </div>
    </>
  );
}

const ANSWERS: Partial<Record<Argument, (asking: Asking) => Children>> = {
  guests: Guests,
  card: Cards,
  trade: Cards,
  infection: Infections,
  colour: Colours,
  role: Roles,
};

function topicOf({ view }: ClassicController, verb: string) {
  if (verb === "treat" || EVENTS.includes(verb)) return verb;
  if (view.choice) return view.choice.kind === "drawn-cards" ? "turn" : view.choice.kind;
  const roles: Record<string, string> = { respond: "first-responder", release: "field-operative" };
  return roles[verb] ?? holderAt(view, payer(view)).role;
}

export function QuestionDialog({ controller }: DialogProps) {
  const question = controller.question.value as Question;
  const Answers = ANSWERS[question.argument] ?? Seats;
  const settled = particulars(question.known);
  return (
    <TableDialog
      controller={controller}
      topic={topicOf(controller, question.verb)}
      title={promptOf(question)}
      kind={question.argument === "role" ? "widest" : ""}
    >
      {settled && <p class="hint">{settled}</p>}
      <Answers controller={controller} question={question} />
    </TableDialog>
  );
}
