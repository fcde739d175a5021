// A race before its start: the link, and the teams.

import type { GamePage } from "../../app/types";
import { t } from "../../app/words";
import type { RaceSeat } from "../../net/generated/server";
import { Invitation } from "../../table/people/invite";
import { NameField } from "../../table/people/seats";
import { StrengthChoice, usualStrength } from "../../table/people/strength";
import { Button } from "../../ui/controls";
import { RoleName } from "../frame";
import type { Race } from "./race";
import { holderOf, minutes } from "./standings";

const [FEWEST_TEAMS, MOST_TEAMS] = [2, 12];
const FREE: RaceSeat = { name: "", open: true, strength: null, yours: false, absent: false };

function Team({ race, page, number }: { race: Race; page: GamePage; number: number }) {
  const { roles, teams, host, invitation } = race.state;
  const team = teams.find((each) => each.number === number);
  const own = Boolean(team) && team === race.ownTeam;
  const seatBots = () => Object.keys(roles).map((seat) => race.fill(number, seat, usualStrength.value));
  return (
    <li class={`race-team ${own ? "own" : ""} ${team ? "" : "new"}`} data-team={number}>
      <h3>{team ? t("race-team", { number }) : t("race-new-team")}</h3>
      {!team && host && (
        <Button kind="small" icon="bot" onClick={seatBots}>
          {t("race-bot-team")}
        </Button>
      )}
      {Object.entries(roles).map(([seat, role]) => {
        const holder = team?.seats[seat] ?? FREE;
        const mayArrange = host || holder.yours || (own && Boolean(holder.open || holder.strength));
        return (
          <div class="race-seat" data-seat={seat}>
            <p>
              <RoleName page={page} of={role} seat={seat} />
              {!holder.open && <bdi>{holderOf(holder)}</bdi>}
            </p>
            {holder.open && invitation && (
              <Button kind={race.ownTeam ? "small" : "small primary"} onClick={() => race.fill(number, seat, "me")}>
                {t("sit-here")}
              </Button>
            )}
            {holder.open && team && mayArrange && (
              <Button
                kind="small"
                icon="bot"
                label={t("seat-bot")}
                onClick={() => race.fill(number, seat, usualStrength.value)}
              />
            )}
            {!holder.open && mayArrange && (
              <Button
                kind="small quiet"
                icon="close"
                label={t(holder.yours ? "stand-up" : "open-seat")}
                onClick={() => race.fill(number, seat, "open")}
              />
            )}
          </div>
        );
      })}
    </li>
  );
}

export function Lobby({ race, page }: { race: Race; page: GamePage }) {
  const { teams, host, invitation, reach, options, roles, seconds } = race.state;
  const numbers = teams.map((team) => team.number);
  const free = Array.from({ length: MOST_TEAMS }, (_, n) => n + 1).find((number) => !numbers.includes(number));
  const level = page.difficulty({ options, summary: { roles: Object.values(roles) } });
  const rename = () => {
    const { number = 0, seats = {} } = race.ownTeam ?? {};
    for (const [seat, { yours }] of Object.entries<RaceSeat>(seats)) if (yours) race.fill(number, seat, "me");
  };
  return (
    <div class="race-lobby">
      <section class="panel">
        <div class="race-choices">
          {invitation && <NameField onChange={rename} />}
          {(host || race.ownTeam) && <StrengthChoice value={usualStrength.value} />}
        </div>
        <ul class="race-teams">
          {[...numbers, ...(free && invitation ? [free] : [])].map((number) => (
            <Team key={number} race={race} page={page} number={number} />
          ))}
        </ul>
      </section>
      <section class="panel">
        <h2>
          {t("mode-level", { level })} · {t("race-per-turn", { time: minutes(seconds) })}
        </h2>
        {host ? (
          <Button kind="primary large" why={teams.length < FEWEST_TEAMS ? t("race-too-few") : ""} onClick={race.start}>
            {t("race-start")}
            <small>{t("race-start-hint")}</small>
          </Button>
        ) : (
          <p role="status">{t("race-waits")}</p>
        )}
        <Invitation invitation={invitation} reach={reach} host={host} path={`/races/${race.id}`} />
      </section>
    </div>
  );
}
