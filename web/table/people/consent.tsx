// Asking another player's leave, and being asked.

import { seatNames, t, told } from "../../app/words";
import { Button, Question } from "../../ui/controls";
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
  const answer = (agree: boolean) => () => session.send("answer", { request: request.number, agree });
  return (
    <Question key={request.number} title={t("asks", { seat: request.seat })}>
      <p>{request.undo ? t("asks-undo") : session.page.asking(request.moves_data)}</p>
      {request.undo && <p class="hint">{lastMove(session)}</p>}
      {session.state.seats[request.seat].bot && <p class="hint">{session.intentOf(request.seat)}</p>}
      <div class="buttons">
        <Button onClick={answer(false)}>{t("decline")}</Button>
        <Button kind="primary" icon="check" onClick={answer(true)}>
          {t("agree")}
        </Button>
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
