// The daily deal at its table.

import { go, link } from "../../app/router";
import { sentence, t } from "../../app/words";
import { ReviewButton } from "../../coach/review";
import { open } from "../../net/api";
import { mayStart } from "../../start/guest";
import type { Session } from "../../table/session";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/dialogs";
import { complainOf } from "../../ui/toasts";
import { modeOf, Strip, useAnswer } from "../frame";
import type { TableParts } from "../load";
import { days } from "../progress";
import { play } from "./page";
import { Comparison, inWords, keepResult, resultOf, Share } from "./result";

const isPractice = (session: Session) => session.allows("hints");

function DailyStrip({ session }: { session: Session }) {
  return (
    <Strip mode="daily">
      <p>
        <strong>
          {t("mode-name", { mode: "daily" })} · {inWords(modeOf(session).id, { day: "numeric", month: "long" })}
        </strong>
        <span>{t("daily-try", { practice: String(isPractice(session)) })}</span>
      </p>
    </Strip>
  );
}

function Ending({ session, onClose }: { session: Session; onClose: () => void }) {
  const { game, result, you } = session.state;
  const day = modeOf(session).id;
  const { answer, trouble } = useAnswer(async () => {
    const found = await resultOf(session.id);
    if (you.seats.length && !isPractice(session)) keepResult(game, day, session.id, found);
    return found;
  });
  const counts = days.of(game)[day]?.table === session.id;
  const seeBotsGame = () => open("tables", JSON.stringify(answer?.bots_game)).then(go, complainOf);
  return (
    <Dialog
      title={t(`${game}-ending`, { result: String(result) })}
      kind={`wide ending ${result === "won" ? "won" : "lost"}`}
      unasked
      onClose={onClose}
    >
      {result !== "won" && <p class="hint">{t(`${game}-game-ended`, { result: String(result) })}</p>}
      {trouble && <p role="alert">{sentence(trouble)}</p>}
      {answer && <Comparison {...answer} />}
      {answer && counts && <Share game={game} day={day} {...answer} />}
      {isPractice(session) && <p class="hint">{t("daily-try", { practice: "true" })}</p>}
      <div class="buttons even">
        <ReviewButton session={session} />
        {answer && mayStart.value && (
          <Button icon="bot" onClick={seeBotsGame}>
            {t("daily-bots-game")}
          </Button>
        )}
        {mayStart.value && (
          <Button icon="rewind" onClick={() => play(game, day)}>
            {t("daily-practise")}
          </Button>
        )}
        <a class="button" {...link(game, "daily")}>
          {t("daily-your-days")}
        </a>
      </div>
    </Dialog>
  );
}

export const dailyTable: TableParts = { Strip: DailyStrip, Ending };
