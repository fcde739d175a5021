// Asks for whatever a move still lacks, whichever move it is.

import { useState } from "preact/hooks";
import { Button, Dialog } from "../../../ui/controls";
import { hasWords, name, percent, t, written } from "../../../app/words";
import { Chip, digitOf, ThreatChip } from "./cards";
import { bySuit, cityOf, isCity, sideOfTeam } from "../board/geography";
import { pageInWords } from "../passport";
import { aboutVerb, argumentName, inWords, isTeam, verbName } from "../phrases";
import { Badge, Shape, TeamBadge } from "../pieces";
import type { Desk } from "../desk";
import type { Move } from "../types";

/** What a choice would bring, where its name does not say. */
function consequence(desk: Desk, { verb, args: [first], seat }: Move) {
  if (verb === "acquire") {
    const { title, chance = 1 } = desk.view.objectives[Number(first) - 1];
    return `${written(title)}${title ? ". " : ""}${t("season0-acquire-chance", { chance: percent(chance), sure: String(chance === 1) })}`;
  }
  if (verb === "disrupt")
    return t("season0-disrupt-warning", {
      covered: desk.view.objectives.find((each) => each.covered)?.covered.length ?? 0,
    });
  const page = desk.player(seat).passport.find((each) => each.side === first);
  if (page) return pageInWords(page);
  const where = verb === "accept" && desk.guide.stickers[first];
  return hasWords(`season0-about-${first}`) && verb !== "discard"
    ? `${where ? `${name(where)}. ` : ""}${t(`season0-about-${first}`)}`
    : "";
}

export function Way({ desk, move, onClick }: { desk: Desk; move: Move; onClick: () => void }) {
  const more = consequence(desk, move);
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

function Argument({ desk, verb, kind, value }: { desk: Desk; verb: string; kind: string; value: string }) {
  const choose = () => desk.chooseArgument(value);
  if (kind === "THREAT")
    return (
      <button type="button" onClick={choose}>
        <ThreatChip view={desk.view} card={value} />
      </button>
    );
  if (/CARD|CITY/.test(kind)) return <Chip card={value} digit={digitOf(desk.view, value)} onClick={choose} />;
  const city = desk.whereIs(value);
  return (
    <button type="button" class="way s0-piece" onClick={choose}>
      {isTeam(value) ? (
        <TeamBadge side={sideOfTeam(value)} />
      ) : (
        city && <Badge of={desk.player(value).powers[0]} seat={value} />
      )}
      <strong>{argumentName(verb, value)}</strong>
      {city && <span class="hint">{name(city)}</span>}
    </button>
  );
}

/** `moves` differ only in their cards. */
function Payment({ desk, moves }: { desk: Desk; moves: Move[] }) {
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
    total: chosen.reduce((sum, card) => sum + digitOf(desk.view, card), 0),
  });
  const about = consequence(desk, moves[0]) || aboutVerb(verb);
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
                digit={digitOf(desk.view, card)}
                aria-pressed={chosen.includes(card)}
                onClick={() => toggle(card)}
              />
            ))}
          </div>
        </>
      )}
      <div class="buttons">
        <Button onClick={desk.giveUp}>{t("cancel")}</Button>
        <Button kind="primary" why={match ? "" : ask} onClick={() => match && desk.play(match.text)}>
          {t("season0-do-it")}
        </Button>
      </div>
    </>
  );
}

export function Composer({ desk }: { desk: Desk }) {
  const question = desk.question;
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
    <Dialog key={shape + args} title={title} kind="aside" onClose={desk.giveUp}>
      {shape === "cards" && <Payment desk={desk} moves={moves} />}
      {shape === "list" && whole.map((move) => <Way desk={desk} move={move} onClick={() => desk.chooseWhole(move)} />)}
      {shape === "argument" && (
        <>
          <p class="hint">{t("season0-choose", { kind: kind.toLowerCase() })}</p>
          <div class={/CARD|CITY|THREAT/.test(kind) ? "chips large" : "stacked"}>
            {bySuit(values).map((value) => (
              <Argument desk={desk} verb={verb} kind={kind} value={value} />
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}
