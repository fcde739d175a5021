// A race's own page: making one, its lobby, and its standings for the whole room.

import { useEffect, useRef, useState } from "preact/hooks";
import { kindOf } from "../../app/games";
import { go, link } from "../../app/router";
import { sentence, t } from "../../app/words";
import { get, open } from "../../net/api";
import type { ListedGame, TeamData } from "../../net/generated/server";
import type { Options } from "../../net/wire";
import { Cover } from "../../start/covers";
import { FetchMyGames, mayStart } from "../../start/guest";
import { OptionField } from "../../start/options-form";
import { Invitation } from "../../table/people/invite";
import { NameField } from "../../table/people/seats";
import { usualStrength } from "../../table/people/strength";
import { Button, Segments } from "../../ui/controls";
import { Confirm } from "../../ui/dialogs";
import { playSound } from "../../ui/sound";
import { complainOf } from "../../ui/toasts";
import { Frame, Pending, useAnswer } from "../frame";
import { Lobby } from "./lobby";
import { type Race, useRace } from "./race";
import { Clock, holderOf, minutes, Standings, winners } from "./standings";

const CLOCKS = [75, 150, 300]; // seconds
const RULES = ["same", "step", "public", "winner"];

function NewRace({ kind }: { kind: ListedGame }) {
  const { answer: usual, trouble } = useAnswer(() => get<Options>(`races?game=${kind.id}`));
  const [chosen, setChosen] = useState<Options>({});
  const [seconds, setSeconds] = useState(CLOCKS[0]);
  if (!usual) return <Pending trouble={trouble} />;
  const options = { ...usual, ...chosen };
  const create = () =>
    open("races", JSON.stringify({ game: kind.id, options, seconds })).then((id) => go(id, "races"), complainOf);
  return (
    <Frame mode="race" game={kind.id} about={t("race-about")}>
      {() => (
        <div class="halves">
          <section class="panel">
            <Cover game={kind.id} />
            {kind.options
              .filter((option) => option.name in usual)
              .map((option) => (
                <OptionField
                  kind={kind}
                  option={option}
                  options={options}
                  onChange={(value: unknown) => setChosen({ ...chosen, [option.name]: value })}
                />
              ))}
            <Segments
              label={t("race-clock")}
              value={seconds}
              choices={CLOCKS.map((each) => [each, minutes(each)])}
              onChange={setSeconds}
            />
            <p class="hint">{t("race-tournament")}</p>
            <Button kind="primary large" onClick={create}>
              {t("race-create")}
              <small>{t("race-create-hint")}</small>
            </Button>
          </section>
          <section class="panel">
            <h2>{t("race-how")}</h2>
            <ul class="race-rules">
              {RULES.map((rule) => (
                <li>{t("race-rule", { rule })}</li>
              ))}
            </ul>
          </section>
        </div>
      )}
    </Frame>
  );
}

/** For a seat whose player has gone: the organiser frees it or seats a bot, and anyone invited can take a free one. */
function EmptySeats({ race, team }: { race: Race; team: TeamData }) {
  const { host, invitation } = race.state;
  const playing = ["thinking", "ready"].includes(team.status);
  const seats = Object.entries(team.seats).filter(([, { open, absent }]) => playing && (open || (absent && host)));
  return seats.map(([seat, holder]) => (
    <div class="buttons">
      <span class="hint">{holder.open ? holderOf(holder) : t("has-dropped", { names: holderOf(holder) })}</span>
      {holder.open && invitation && (!race.ownTeam || race.ownTeam === team) && (
        <Button kind="small primary" onClick={() => race.fill(team.number, seat, "me")}>
          {t("sit-here")}
        </Button>
      )}
      {host && !holder.open && (
        <Button kind="small" onClick={() => race.fill(team.number, seat, "open")}>
          {t("open-seat")}
        </Button>
      )}
      {host && (
        <Button kind="small" onClick={() => race.fill(team.number, seat, usualStrength.value)}>
          {t("seat-bot")}
        </Button>
      )}
    </div>
  ));
}

function Started({ race }: { race: Race }) {
  const { stage, game, teams, invitation, reach, host } = race.state;
  const own = race.ownTeam?.table;
  const anyOpen = teams.some((team) => Object.values(team.seats).some((seat) => seat.open));
  const extra = (team: TeamData) =>
    stage === "over" ? (
      <Button kind="small" icon="eye" label={t("see-board")} onClick={() => race.visit(team.table as string)} />
    ) : (
      <EmptySeats race={race} team={team} />
    );
  return (
    <section class="panel">
      <div class="race-heading">
        {stage === "over" ? <h2>{winners(race)}</h2> : <Clock race={race} />}
        {stage === "over"
          ? mayStart.value && (
              <a class="button primary" {...link(game, "races")}>
                {t("race-another")}
              </a>
            )
          : own && (
              <Button kind="primary" icon="next" onClick={() => race.visit(own)}>
                {t("race-your-table")}
              </Button>
            )}
      </div>
      {stage === "running" && anyOpen && invitation && !own && <NameField />}
      <Standings race={race} extra={extra} />
      <p class="hint">{t("race-ranking")}</p>
      {stage === "running" && host && anyOpen && (
        <Invitation invitation={invitation} reach={reach} host={host} path={`/races/${race.id}`} />
      )}
    </section>
  );
}

function OneRace({ id }: { id: string }) {
  const race = useRace(id);
  const [removing, setRemoving] = useState(false);
  const table = race.latest.value && (race.ownTeam?.table ?? "");
  const before = useRef(table);
  useEffect(() => {
    if (table && before.current === "" && race.state.stage === "running") {
      playSound("call");
      race.visit(table);
    }
    before.current = table;
  }, [table]);
  if (!race.latest.value) return <Pending trouble={race.trouble.value} />;
  const { game, stage, host } = race.state;
  return (
    <Frame mode="race" game={game} about={t("race-about")}>
      {(page) => (
        <>
          {!race.ownTeam && <FetchMyGames />}
          {stage === "lobby" ? <Lobby race={race} page={page} /> : <Started race={race} />}
          <div class="buttons left">
            {stage !== "over" && mayStart.value && (
              <a class="button quiet" {...link(game, "races")}>
                {t("race-another")}
              </a>
            )}
            {host && (
              <Button kind="quiet" icon="trash" onClick={() => setRemoving(true)}>
                {t("race-delete")}
              </Button>
            )}
          </div>
          <p class="offline" role="status">
            {race.trouble.value && sentence(race.trouble.value)}
          </p>
          {removing && (
            <Confirm title={t("race-delete")} yes={t("remove")} onYes={race.remove} onClose={() => setRemoving(false)}>
              {t("race-delete-warning")}
            </Confirm>
          )}
        </>
      )}
    </Frame>
  );
}

/** `id` is a race's, or a game's for a new race. */
export function RacePage({ id }: { id: string }) {
  return kindOf(id) ? <NewRace kind={kindOf(id)} /> : <OneRace id={id} />;
}
