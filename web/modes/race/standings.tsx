// A race's clock, and its teams in order.

import { useEffect, useState } from "preact/hooks";
import type { Children } from "../../app/types";
import { listed, t } from "../../app/words";
import type { RaceSeat, TeamData } from "../../net/generated/server";
import { strengthName } from "../../table/people/strength";
import type { Race } from "./race";

const TICKS_EVERY = 250; // milliseconds
export const HURRY_SECONDS = 10;

export const minutes = (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export const holderOf = ({ name, open, strength }: RaceSeat) =>
  strength ? t("race-bot", { strength: strengthName(strength) }) : open ? t("seat-waits") : name || t("no-name");

const playersOf = (team: TeamData) => listed([...new Set(Object.values(team.seats).map(holderOf))]);

export function useSecondsLeft(race: Race) {
  const [, setNow] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Math.ceil(secondsLeft(race))), TICKS_EVERY);
    return () => clearInterval(ticking);
  }, [race]);
  return Math.ceil(secondsLeft(race));
}

function secondsLeft(race: Race) {
  const clock = race.latest.peek()?.clock;
  return clock ? Math.max(0, clock.left - (clock.running ? (performance.now() - race.heardAt) / 1000 : 0)) : 0;
}

export function Clock({ race }: { race: Race }) {
  const [left, clock] = [useSecondsLeft(race), race.latest.value?.clock];
  if (!clock) return null;
  return (
    <p class="race-clock">
      <b role="timer" class={!clock.running ? "on-hold" : left <= HURRY_SECONDS ? "urgent" : ""}>
        {minutes(left)}
      </b>
      <span>{t("race-turn", { turn: clock.turn, acting: String(clock.acting) })}</span>
    </p>
  );
}

/** Who has won, once that is sure: when the race is over. */
export function winners(race: Race) {
  const first = race.state.teams.filter((team) => team.place === 1);
  return t("race-winners", { count: first.length, teams: listed(first.map((team) => String(team.number))) });
}

/** `extra` adds to a team's row. */
export function Standings({ race, extra }: { race: Race; extra?: (team: TeamData) => Children }) {
  const { teams, stage } = race.state;
  const figures = Object.keys(teams[0].figures);
  return (
    <ol class="standings">
      {teams.map((team) => (
        <li key={team.number} data-status={team.status} class={team === race.ownTeam ? "own" : ""}>
          {stage === "over" && <b class={`place ${team.place === 1 ? "first" : ""}`}>{team.place}</b>}
          <p>
            <strong>
              {t("race-team", { number: team.number })} · <bdi>{playersOf(team)}</bdi>
            </strong>
            <span class="hint">{t("race-status", { status: team.status, turn: team.turn })}</span>
          </p>
          <dl>
            {figures.map((figure) => (
              <div>
                <dt>{t("mode-figure", { figure })}</dt>
                <dd>{team.figures[figure]}</dd>
              </div>
            ))}
          </dl>
          {extra?.(team)}
        </li>
      ))}
    </ol>
  );
}
