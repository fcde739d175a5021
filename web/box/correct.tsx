// Correcting a slip at a table that follows a cardboard game.

import { useState } from "preact/hooks";
import type { Box } from "../app/types";
import { say, sentence, t } from "../app/words";
import type { MessageData, WantedData } from "../net/generated/server";
import type { Accepted } from "../net/wire";
import { standingIn } from "../table/log";
import type { Session } from "../table/session";
import { Button, Segments } from "../ui/controls";
import { Dialog } from "../ui/dialogs";
import { complain } from "../ui/toasts";
import { CardPicker } from "./card-picker";

/** A card that was entered, with its place in the log. */
type Entered = { entry: number; place: number; deck: string; card: string };

export function CorrectDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const [slip, setSlip] = useState<Entered | null>(null);
  return (
    <Dialog title={t("box-correct")} kind="wide" onClose={onClose}>
      {slip ? (
        <Replacing session={session} slip={slip} onBack={() => setSlip(null)} onDone={onClose} />
      ) : (
        <AllEntered session={session} onPick={setSlip} />
      )}
    </Dialog>
  );
}

/** The latest come first. */
function AllEntered({ session, onPick }: { session: Session; onPick: (slip: Entered) => void }) {
  const { state, view } = session;
  const box = session.page.box as Box;
  const log = session.playback.log.value;
  const standing = standingIn(log);
  const entered = standing
    .flatMap((entry) => {
      const each = log[entry];
      return ("named" in each ? (each.named ?? []) : []).map(([deck, card], place) => ({ entry, place, deck, card }));
    })
    .reverse();
  return (
    <>
      {standing.length === 1 && (
        <Segments
          label={t("box-who-began")}
          value={view.turn}
          choices={Object.keys(state.seats).map((seat) => [seat, session.nameOf(seat)])}
          onChange={(seat) => session.act("correct-first", { seat })}
        />
      )}
      <p>{t("box-which-slip")}</p>
      {[...new Set(entered.map((each) => each.deck))].map((deck) => (
        <>
          <h3>{t(`${state.game}-deck`, { deck })}</h3>
          <div class="entered">
            {entered
              .filter((each) => each.deck === deck)
              .map((each) => (
                <box.Chip card={each.card} onClick={() => onPick(each)} />
              ))}
          </div>
        </>
      ))}
    </>
  );
}

/** The right card and the answers so far, with what the server said to them: a card to name, or a move that does not fit. */
type Attempt = { cards: string[]; wanted?: WantedData; misfit?: MessageData };

function Replacing({
  session,
  slip,
  onBack,
  onDone,
}: {
  session: Session;
  slip: Entered;
  onBack: () => void;
  onDone: () => void;
}) {
  const { options, version } = session.state;
  const [attempts, setAttempts] = useState<Attempt[]>([]);
  const { cards, wanted, misfit } = attempts.at(-1) ?? { cards: [] };

  async function send(all: string[], take_back = false) {
    const [{ entry, place }, [card, ...answers]] = [slip, all];
    const reply = await session.connection.send("correct", { version, entry, place, card, cards: answers, take_back });
    const { message, wanted: next } = reply as Accepted<"correct">;
    const impossible = !take_back && wanted && !wanted.possible.includes(answers[answers.length - 1]);
    if (message?.key === "box-later-move" && !impossible) setAttempts([...attempts, { cards: all, misfit: message }]);
    else if (message) complain(sentence(message));
    else if (next) setAttempts([...attempts, { cards: all, wanted: next }]);
    else onDone();
  }

  return (
    <>
      {misfit ? (
        <>
          <p role="status">{sentence(misfit)}</p>
          <Button onClick={() => send(cards, true)}>{t("box-take-back")}</Button>
        </>
      ) : (
        <>
          <p role="status">
            {wanted ? (
              <>
                {t("box-also-needed")} <strong>{say(wanted.prompt)}</strong>
              </>
            ) : (
              t("box-really", { card: slip.card })
            )}
          </p>
          <CardPicker
            key={cards.length}
            box={session.page.box as Box}
            options={options}
            deck={(wanted ?? slip).deck}
            possible={wanted?.possible}
            onPick={(card) => send([...cards, card])}
          />
        </>
      )}
      <div class="buttons">
        <Button icon="undo" onClick={() => (attempts.length ? setAttempts(attempts.slice(0, -1)) : onBack())}>
          {t("back")}
        </Button>
      </div>
    </>
  );
}
