// Entering the set-up of a cardboard game. The server says which card comes next.

import { useEffect, useState } from "preact/hooks";
import { preference } from "../app/memory";
import { go } from "../app/router";
import type { Box, Children } from "../app/types";
import { say, t } from "../app/words";
import { keep, post } from "../net/api";
import type { CardWanted, ListedGame, Opened, WantedData } from "../net/generated/server";
import type { Options } from "../net/wire";
import { Button } from "../ui/controls";
import { Confirm, Dialog } from "../ui/dialogs";
import { complainOf } from "../ui/toasts";
import { CardPicker } from "./card-picker";

const LAST_SHOWN = 4;

/** Kept, so that a stray tap, a reload or a change on the start page loses nothing. */
const draft = preference("box-set-up", { game: "", options: {} as Options, cards: [] as string[] });

/** `children` are the fields of the options. */
export function BoxSetUp({
  kind,
  box,
  options: chosen,
  children,
  onClose,
}: {
  kind: ListedGame;
  box: Box;
  options: Options;
  children: Children;
  onClose: () => void;
}) {
  const cards = draft.value.game === kind.id ? draft.value.cards : [];
  const options = cards.length ? draft.value.options : chosen;
  const [confirming, setConfirming] = useState(false);
  const [wanted, setWanted] = useState<WantedData | null>(null);

  async function enter(cards: string[]) {
    try {
      const answer = await post<CardWanted & Opened>("boxes", JSON.stringify({ game: kind.id, options, cards }));
      draft.value = { game: kind.id, options, cards: answer.wanted ? cards : [] };
      if (answer.wanted) setWanted(answer.wanted);
      else go(keep(answer));
    } catch (error) {
      complainOf(error);
    }
  }
  function startAgain() {
    draft.value = { ...draft.value, cards: [] };
    setWanted(null);
  }
  useEffect(() => void (cards.length && enter(cards)), []);

  return (
    <>
      <Dialog title={t("beside-the-box")} kind="wide" onClose={onClose}>
        {wanted ? (
          <>
            <div class="draw-prompt">
              <p class="prompt" role="status">
                <strong>{say(wanted.prompt)}</strong>
              </p>
              <Button icon="undo" onClick={() => (cards.length ? enter(cards.slice(0, -1)) : setWanted(null))}>
                {t("back")}
              </Button>
              <div class="entered latest">
                {cards.slice(-LAST_SHOWN).map((card) => (
                  <box.Chip card={card} />
                ))}
              </div>
              <CardPicker
                key={cards.length}
                box={box}
                options={options}
                deck={wanted.deck}
                possible={wanted.possible}
                onPick={(card: string) => enter([...cards, card])}
              />
            </div>
            <div class="buttons left">
              <Button kind="quiet small" onClick={() => (cards.length ? setConfirming(true) : startAgain())}>
                {t("box-start-again")}
              </Button>
            </div>
          </>
        ) : (
          <>
            <p>{t("box-explained")}</p>
            {children}
            <Button kind="primary" onClick={() => enter(cards)}>
              {t("box-enter-set-up")}
            </Button>
          </>
        )}
      </Dialog>
      {confirming && (
        <Confirm
          title={t("box-start-again")}
          yes={t("box-start-again")}
          onYes={startAgain}
          onClose={() => setConfirming(false)}
        >
          {t("box-start-again-why")}
        </Confirm>
      )}
    </>
  );
}
