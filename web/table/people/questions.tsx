// What other people ask of this device: consent, a sign of life, or a seat. They are put one at a time.

import { t } from "../../app/words";
import type { ClaimData } from "../../net/generated/server";
import { Button } from "../../ui/controls";
import { Question } from "../../ui/dialogs";
import type { Session } from "../session";
import { ConsentDialog } from "./consent";
import { isNudged, NudgeButton, NudgeQuestion, statusOf } from "./waiting";

export function Questions({ session }: { session: Session }) {
  const { request, claims, result } = session.state;
  const claim = claims.find((each) => !each.yours);
  if (request?.waiting.some((seat) => session.isMine(seat))) return <ConsentDialog session={session} />;
  if (result) return null;
  if (isNudged(session.state)) return <NudgeQuestion session={session} />;
  return claim && session.hasASay ? <ClaimQuestion key={claim.number} session={session} claim={claim} /> : null;
}

function ClaimQuestion({ session, claim }: { session: Session; claim: ClaimData }) {
  const { seats, rights } = session.state;
  const { seat, number } = claim;
  const here = !seats[seat].bot && ["online", "nudged"].includes(statusOf(seats[seat]));
  const inUse = here && !rights.hand_on.includes(seat);
  const answer = (agree: boolean) => () => session.send("admit", { claim: number, agree });
  return (
    <Question title={t("claims-seat", { name: claim.name || t("someone") })}>
      <p>{t("claims-which", { title: session.titleOf(seat), holder: seats[seat].bot ? "bot" : "person" })}</p>
      {inUse && <p class="hint">{t("claim-in-use", { seat })}</p>}
      <div class="buttons">
        {inUse && <NudgeButton session={session} seat={seat} />}
        <Button onClick={answer(false)}>{t("decline")}</Button>
        <Button kind="primary" icon="check" why={inUse ? t("claim-in-use", { seat }) : ""} onClick={answer(true)}>
          {t("let-in")}
        </Button>
      </div>
    </Question>
  );
}
