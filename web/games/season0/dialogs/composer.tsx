// Asks for whatever a move still lacks, whichever move it is.

import { useState } from "preact/hooks";
import { hasWords, name, percent, t, written } from "../../../app/words";
import type { MoveData } from "../../../net/generated/server";
import { Button } from "../../../ui/controls";
import { Dialog } from "../../../ui/dialogs";
import { bySuit, cityOf, isCity, sideOfTeam } from "../board/geography";
import type { Season0Controller } from "../controller";
import { pageInWords } from "../passport";
import { aboutVerb, argumentName, inWords, isTeam, verbName } from "../phrases";
import { Badge, Shape, TeamBadge } from "../pieces";
import { Chip, Chips, digitOf, ThreatChip } from "../table/cards";

/** The dialog of these repeats the player's hand, which it would cover. */
const CHOSEN_FOR_A_HAND = ["start-as", "assume"];

/** What a choice would bring, where its name does not say. */
function consequence(controller: Season0Controller, { verb, args: [first], seat }: MoveData) {
  if (verb === "acquire") {
    const objective = controller.view.objectives[Number(first) - 1];
    const [title, chance] = [objective.title, objective.kind === "unknown-city" ? objective.chance : 1];
    return `${written(title)}${title ? ". " : ""}${t("season0-acquire-chance", { chance: percent(chance), sure: String(chance === 1) })}`;
  }
  if (verb === "disrupt")
    return t("season0-disrupt-warning", {
      covered: controller.view.objectives.find((each) => each.kind === "trial")?.covered.length ?? 0,
    });
  const page = controller.player(seat).passport.find((each) => each.side === first);
  if (page) return pageInWords(page);
  const where = verb === "accept" && controller.guide.stickers[first];
  return hasWords(`season0-about-${first}`) && verb !== "discard"
    ? `${where ? `${name(where)}. ` : ""}${t(`season0-about-${first}`)}`
    : "";
}

export function Way({
  controller,
  move,
  onClick,
}: {
  controller: Season0Controller;
  move: MoveData;
  onClick: () => void;
}) {
  const more = consequence(controller, move);
  const [first = ""] = move.args;
  const side = isCity(first) && cityOf(first).side;
  return (
    <button type="button" class="way" onClick={onClick}>
      <strong class="s0-sided">
        {side && <Shape side={side} />}
        {inWords({ ...move, cards: [] })}
      </strong>
      {more && <span class="hint">{more}</span>}
    </button>
  );
}

function Argument({
  controller,
  verb,
  kind,
  value,
}: {
  controller: Season0Controller;
  verb: string;
  kind: string;
  value: string;
}) {
  const choose = () => controller.chooseArgument(value);
  if (kind === "THREAT")
    return (
      <button type="button" onClick={choose}>
        <ThreatChip view={controller.view} card={value} />
      </button>
    );
  if (/CARD|CITY/.test(kind)) return <Chip card={value} digit={digitOf(controller.view, value)} onClick={choose} />;
  const city = controller.whereIs(value);
  return (
    <button type="button" class="way s0-piece" onClick={choose}>
      {isTeam(value) ? (
        <TeamBadge side={sideOfTeam(value)} />
      ) : (
        city && <Badge of={controller.player(value).powers[0]} seat={value} />
      )}
      <strong>{argumentName(verb, value)}</strong>
      {city && <span class="hint">{name(city)}</span>}
    </button>
  );
}

/** `moves` differ only in their cards. */
function Payment({ controller, moves }: { controller: Season0Controller; moves: MoveData[] }) {
  const [chosen, setChosen] = useState(moves.length === 1 ? moves[0].cards : []);
  const cards = bySuit([...new Set(moves.flatMap((move) => move.cards))]);
  const match = moves.find((move) => String(move.cards) === String(chosen.toSorted()));
  const { verb } = moves[0];
  const number = moves[0].cards.length;
  const toggle = (card: string) =>
    setChosen(
      chosen.includes(card)
        ? chosen.filter((each) => each !== card)
        : number === 1 && verb !== "unlock"
          ? [card]
          : [...chosen, card],
    );
  const ask = t("season0-choose-cards", {
    verb,
    number,
    total: chosen.reduce((sum, card) => sum + digitOf(controller.view, card), 0),
  });
  const about = consequence(controller, moves[0]) || aboutVerb(verb);
  return (
    <>
      {about && <p>{about}</p>}
      {cards.length > 0 && (
        <>
          <p class="hint">{ask}</p>
          <div class="chips large" data-repeats>
            {cards.map((card) => (
              <Chip
                card={card}
                digit={digitOf(controller.view, card)}
                aria-pressed={chosen.includes(card)}
                onClick={() => toggle(card)}
              />
            ))}
          </div>
        </>
      )}
      <div class="buttons">
        <Button onClick={() => controller.cancel()}>{t("cancel")}</Button>
        <Button kind="primary" why={match ? "" : ask} onClick={() => match && controller.play(match.text)}>
          {t("season0-do-it")}
        </Button>
      </div>
    </>
  );
}

export function Composer({ controller }: { controller: Season0Controller }) {
  const question = controller.question;
  if (!question || question.shape === "map") return null;
  const { shape, kind, values, whole, moves, args } = question;
  const { verb } = moves[0];
  const mixed = whole.some((move) => move.verb !== verb);
  const title =
    shape === "cards"
      ? inWords({ ...moves[0], cards: [] })
      : mixed
        ? verbName("transfer")
        : inWords({ verb, args, cards: [] });
  return (
    <Dialog key={shape + args} title={title} kind="aside" onClose={() => controller.cancel()}>
      {CHOSEN_FOR_A_HAND.includes(verb) && <Chips cards={controller.player(moves[0].seat).hand} />}
      {shape === "cards" && <Payment controller={controller} moves={moves} />}
      {shape === "list" &&
        whole.map((move) => <Way controller={controller} move={move} onClick={() => controller.chooseWhole(move)} />)}
      {shape === "argument" && (
        <>
          <p class="hint">{t("season0-choose", { kind: kind.toLowerCase() })}</p>
          <div class={/CARD|CITY|THREAT/.test(kind) ? "chips large" : "stacked"}>
            {bySuit(values).map((value) => (
              <Argument controller={controller} verb={verb} kind={kind} value={value} />
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}
