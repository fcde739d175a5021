// A race at a team's table: the clock, the other teams' figures, and the wait for them.

import { useEffect, useState } from "preact/hooks";
import { keepTokens, tokensOf } from "../../app/memory";
import { link } from "../../app/router";
import { t } from "../../app/words";
import { ReviewButton } from "../../coach/review";
import { UndoButton } from "../../map/panels/bar";
import type { Session } from "../../table/session";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/dialogs";
import { Icon } from "../../ui/icons";
import { playSound } from "../../ui/sound";
import { modeOf, Strip } from "../frame";
import type { TableParts } from "../load";
import { type Race, useRace } from "./race";
import { Clock, HURRY_SECONDS, Standings, useSecondsLeft, winners } from "./standings";

const MARKS: Record<string, string> = { cures: "M9 3h6M10 3v6l-5.5 11h15L14 9V3", outbreaks: "warning" };

const RaceLink = ({ race }: { race: Race }) => (
  <a class="button" {...link(race.id, "races")}>
    {t("race-page")}
  </a>
);

/** It chimes once when little time is left, if this device has yet to decide. */
function Alarm({ race, session }: { race: Race; session: Session }) {
  const hurry = useSecondsLeft(race) <= HURRY_SECONDS && Boolean(race.latest.value?.clock?.running);
  useEffect(
    () => void (hurry && session.state.waiting.some((seat) => session.isMine(seat)) && playSound("call")),
    [hurry],
  );
  return null;
}

function RaceStrip({ session }: { session: Session }) {
  const race = useRace(modeOf(session).id, session.id);
  const [listing, setListing] = useState(false);
  const state = race.latest.value;
  useEffect(() => race.refresh(), [session.latest.value?.view?.turn, session.latest.value?.mode?.ready]);
  useEffect(() => {
    const seats = tokensOf(session.id).filter(([kind]) => kind === "seat");
    keepTokens(race.id, seats); // for a device that was sent a link to the table alone
  }, []);
  return (
    <Strip mode="race">
      {state?.stage === "over" ? (
        <p class="race-clock">
          <strong>{winners(race)}</strong>
        </p>
      ) : (
        <Clock race={race} />
      )}
      <Alarm race={race} session={session} />
      <ul class="rivals" aria-hidden="true">
        {state?.teams.map((team) => (
          <li key={team.number} data-status={team.status} class={team === race.ownTeam ? "own" : ""}>
            <b>{team.number}</b>
            {Object.entries(MARKS).map(([figure, mark]) => (
              <span title={t("mode-figure", { figure })}>
                <Icon of={mark} />
                {team.figures[figure]}
              </span>
            ))}
          </li>
        ))}
      </ul>
      <Button kind="small" icon="list" label={t("race-standings")} onClick={() => setListing(true)}>
        {t("race-standings")}
      </Button>
      {listing && state && (
        <Dialog title={t("race-standings")} kind="wide reading" onClose={() => setListing(false)}>
          <Standings race={race} />
          <RaceLink race={race} />
        </Dialog>
      )}
    </Strip>
  );
}

function Ending({ session, onClose }: { session: Session; onClose: () => void }) {
  const race = useRace(modeOf(session).id, session.id);
  const [{ game, result }, state] = [session.state, race.latest.value];
  const place = state?.teams.find((team) => team.table === session.id)?.place;
  const good = place ? place === 1 : result === "won";
  return (
    <Dialog
      title={place ? t(good ? "race-first" : "race-place", { place }) : t(`${game}-ending`, { result: String(result) })}
      kind={`wide ending ${good ? "won" : "lost"}`}
      unasked
      onClose={onClose}
    >
      <p role="status">
        {place ? winners(race) : `${t(`${game}-game-ended`, { result: String(result) })} ${t("race-goes-on")}`}
      </p>
      {state && <Standings race={race} />}
      <div class="buttons even">
        <RaceLink race={race} />
        <Button icon="eye" onClick={onClose}>
          {t("see-board")}
        </Button>
        <ReviewButton session={session} />
      </div>
    </Dialog>
  );
}

function prompt(session: Session) {
  if (!modeOf(session).ready) return null;
  return (
    <>
      <p class="prompt">
        <strong>{t("race-ready")}</strong>
        <span>{t("race-ready-hint")}</span>
      </p>
      {!session.state.no_undo && <UndoButton session={session} />}
    </>
  );
}

export const raceTable: TableParts = { Strip: RaceStrip, Ending, prompt };
