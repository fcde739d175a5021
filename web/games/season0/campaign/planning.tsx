// Before a game: the objectives, who plays tonight, and the deal.

import { useEffect, useState } from "preact/hooks";
import { listed, sentence, t } from "../../../app/words";
import { useConfirming } from "../../../campaign/confirming";
import { Button } from "../../../ui/controls";
import { Confirm } from "../../../ui/dialogs";
import { ObjectiveFile } from "../table/objectives";
import { sidesToMake } from "./aliases";
import { FirstAgents, FundedEvents, Hands } from "./dealing";
import { castOf, FEWEST, LineUp } from "./line-up";
import type { Session } from "./types";

export function Planning({ session }: { session: Session }) {
  const year = session.state.view;
  const [events, setEvents] = useState(year.events.slice(0, year.funded));
  useEffect(() => setEvents(year.events.slice(0, year.funded)), [year.funded]);
  const [order, setOrder] = useState<number[]>([]);
  const [confirming, setConfirming] = useConfirming(session);
  const hands = year.set_up?.hands;
  const playing = castOf(session);
  const cast = [...new Set([...order, ...playing])].filter((character) => playing.includes(character));
  const unready = cast.filter((n) => sidesToMake(year, n).length);
  const names = (characters: number[]) => listed(characters.map((n) => year.characters[n][0].name));
  const why =
    cast.length < FEWEST
      ? t("season0-too-few-characters")
      : unready.length
        ? t("season0-unready", { names: names(unready) })
        : hands && hands.length !== cast.length
          ? sentence({ key: "season0-why-a-character-a-hand", args: { number: hands.length } })
          : !hands && events.length !== year.funded
            ? t("season0-events-chosen", { chosen: events.length, funded: year.funded })
            : "";
  const begin = async () => {
    if (await session.play({ verb: "begin", cast })) session.visit();
  };
  return (
    <>
      <h3>{t("season0-objectives")}</h3>
      {year.objectives.map((objective, n) => (
        <ObjectiveFile objective={objective} number={n + 1} />
      ))}
      {year.set_up && <FirstAgents year={year} setUp={year.set_up} />}
      <LineUp session={session} />
      {hands ? (
        <>
          <Hands year={year} hands={hands} cast={cast} onChange={setOrder} />
          <Button kind="primary large" why={why} onClick={begin}>
            {t("season0-set-up-game")}
          </Button>
        </>
      ) : (
        <>
          <FundedEvents session={session} events={events} onChange={setEvents} />
          <Button kind="primary large" why={why} onClick={() => setConfirming(true)}>
            {t("season0-deal")}
          </Button>
        </>
      )}
      {confirming && (
        <Confirm
          title={t("season0-deal")}
          yes={t("season0-do-it")}
          onYes={() => session.play({ verb: "deal", players: cast.length, events })}
          onClose={() => setConfirming(false)}
        >
          {t("season0-confirm-game", { names: names(cast) })}
        </Confirm>
      )}
    </>
  );
}
