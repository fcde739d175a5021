// Asking another player's leave, and being asked.

import { name, seatNames, sentence, t, told } from "../../app/words";
import { Button } from "../../ui/controls";
import { Question } from "../../ui/dialogs";
import { standingIn } from "../log";
import type { Session } from "../session";

function lastMove(session: Session) {
  const log = session.playback.log.value;
  const last = standingIn(log)
    .map((place) => log[place])
    .findLast((entry) => entry.kind === "move" && !session.state.seats[entry.seat].bot);
  return last?.kind === "move" ? last.effects.map((effect) => told(session.state.game, effect)).join(" ") : "";
}

/** For the one who is asked. */
export function ConsentDialog({ session }: { session: Session }) {
  const { request } = session.state;
  if (!request?.waiting.some((seat) => session.isMine(seat))) return null;
  const answer = (agree: boolean, choice?: string) => () =>
    session.send("answer", { request: request.number, agree, choice });
  const consequence = session.page.consequence?.(session, request.moves_data);
  const { choices } = request;
  const picks = choices && choices[0]?.text !== request.moves.at(-1);
  return (
    <Question key={request.number} title={t("asks", { seat: request.seat })}>
      <p>
        {request.undo
          ? t("asks-undo", { several: String(request.steps > 1) })
          : session.page.asking(request.moves_data)}
      </p>
      {consequence && <p class="warning">{consequence}</p>}
      {request.undo && <p class="hint">{lastMove(session)}</p>}
      {session.state.seats[request.seat].bot && <p class="hint">{session.intentOf(request.seat)}</p>}
      {choices?.length === 0 && <p class="hint">{sentence({ key: "no-card-to-give", args: {} })}</p>}
      <div class="buttons">
        <Button onClick={answer(false)}>{t("decline")}</Button>
        {picks ? (
          choices.map(({ text, args: [card] }) => (
            <Button key={text} data-card={card} onClick={answer(true, text)}>
              {name(card)}
            </Button>
          ))
        ) : (
          <Button kind="primary" icon="check" onClick={answer(true)}>
            {t("agree")}
          </Button>
        )}
      </div>
    </Question>
  );
}

/** For everyone else, in place of the usual prompt. */
export function RequestPrompt({ session }: { session: Session }) {
  const { request } = session.state;
  if (!request) return null;
  const absent = request.waiting.some((seat) => session.state.seats[seat].absent);
  const withdraw = () => session.send("withdraw", { request: request.number });
  return (
    <>
      <p class="prompt">{t("waiting-for-consent", { names: seatNames(request.waiting) })}</p>
      {session.isMine(request.seat) && (
        <div class="buttons">
          <Button onClick={withdraw}>{t("withdraw")}</Button>
        </div>
      )}
      {absent && session.hasASay && !session.isMine(request.seat) && (
        <div class="buttons">
          <Button onClick={() => session.send("answer", { request: request.number, agree: false })}>
            {t("go-on-without")}
          </Button>
        </div>
      )}
    </>
  );
}
