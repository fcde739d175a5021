// Choosing a cure, and the cards to spend on it.

import { useState } from "preact/hooks";
import { name, t } from "../../../app/words";
import type { MoveData } from "../../../net/generated/classic";
import { Button, Segments } from "../../../ui/controls";
import { bySuit, suitOf } from "../board/geography";
import type { ClassicController } from "../controller";
import { holderAt, payer } from "../hands";
import { cureOf } from "../moves/arguments";
import { PICTURES, Suit } from "../pieces";
import { Chip, CubesIn } from "../table/cards";
import { type DialogProps, TableDialog } from "./table-dialog";

/** The payment that takes least from the hand's sets towards other cures. */
function cheapest({ view }: ClassicController, moves: MoveData[]) {
  const suits = holderAt(view, payer(view)).hand.map(suitOf);
  const cost = (move: MoveData) => {
    const { cards, colour } = cureOf(move);
    const wanted = cards.map(suitOf).filter((suit) => suit !== colour && !view.cured.includes(suit));
    return cards.length + wanted.flatMap((suit) => suits.filter((each) => each === suit)).length;
  };
  return cureOf(moves.toSorted((one, other) => cost(one) - cost(other))[0]);
}

export function CureDialog({ controller }: DialogProps) {
  const { view } = controller;
  const [all] = useState(controller.moves("cure"));
  const curing = (colour: string) => all.filter((move) => cureOf(move).colour === colour);
  const [{ colour, cards: chosen }, choose] = useState(() => cheapest(controller, all));
  const colours = [...new Set(all.map((move) => cureOf(move).colour))];
  const payments = curing(colour).map((move) => cureOf(move).cards);
  const move = curing(colour).find((each) => String(cureOf(each).cards.sort()) === String(chosen.toSorted()));
  const sizes = [...new Set(payments.map((cards) => cards.length))];
  const offered = bySuit([...new Set(payments.flat())]);
  const title = sizes.length > 1 ? t("classic-cure-choose") : t("classic-cure-which", { number: sizes[0] });
  const { role } = holderAt(view, payer(view));
  const unusual = sizes.length > 1 || offered.some((card) => suitOf(card) !== colour);
  const toggle = (card: string) =>
    choose({ colour, cards: chosen.includes(card) ? chosen.filter((each) => each !== card) : [...chosen, card] });
  return (
    <TableDialog controller={controller} topic="cure" title={title}>
      {(unusual || colours.length > 1) && (
        <Segments
          label={t("classic-cure-for")}
          value={colour}
          choices={colours.map((each) => [
            each,
            <span class="price">
              <Suit of={each} />
              {name(each)}
            </span>,
          ])}
          onChange={(each) => choose(cheapest(controller, curing(each)))}
        />
      )}
      <div class="chips large" data-repeats>
        {offered.map((card) => (
          <Chip card={card} aria-pressed={chosen.includes(card)} onClick={() => toggle(card)}>
            {colour === "purple" && <CubesIn view={view} city={card} only={colour} />}
          </Chip>
        ))}
      </div>
      {sizes.length === 1 && (
        <p class="hint">{t("classic-cure-chosen", { chosen: chosen.length, number: sizes[0] })}</p>
      )}
      {colour === "purple" && <p class="hint">{t("classic-cure-purple")}</p>}
      {(sizes.length > 1 || (unusual && colour !== "purple")) && <p class="hint">{t(`classic-about-${role}`)}</p>}
      <Button
        kind="primary"
        icon={PICTURES.cure}
        why={move ? "" : unusual ? t("classic-cure-unpaid") : title}
        onClick={() => move && controller.playMove(move)}
      >
        {t("classic-discover-cure")}
      </Button>
    </TableDialog>
  );
}
