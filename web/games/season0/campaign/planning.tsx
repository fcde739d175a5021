// Before a game: the objectives, who plays tonight, and the funded events.

import { useState } from "preact/hooks";
import { listed, name, t } from "../../../app/words";
import { useConfirming } from "../../../campaign/confirming";
import { Button } from "../../../ui/controls";
import { Confirm } from "../../../ui/dialogs";
import { Chip } from "../table/cards";
import { ObjectiveFile } from "../table/objectives";
import { sidesToMake } from "./aliases";
import { castOf, FEWEST, LineUp } from "./line-up";
import type { Session } from "./types";

export function Planning({ session }: { session: Session }) {
  const year = session.state.view;
  const [events, setEvents] = useState(year.events.slice(0, year.funded));
  const [confirming, setConfirming] = useConfirming(session);
  const cast = castOf(session);
  const unready = cast.filter((n) => sidesToMake(year, n).length);
  const names = (characters: number[]) => listed(characters.map((n) => year.characters[n][0].name));
  const why =
    cast.length < FEWEST
      ? t("season0-too-few-characters")
      : unready.length
        ? t("season0-unready", { names: names(unready) })
        : events.length !== year.funded
          ? t("season0-events-chosen", { chosen: events.length, funded: year.funded })
          : "";
  const begin = async () => {
    if (await session.play({ verb: "begin", cast, events })) session.visit();
  };
  const toggle = (event: string) =>
    setEvents(events.includes(event) ? events.filter((each) => each !== event) : [...events, event]);
  return (
    <>
      <h3>{t("season0-objectives")}</h3>
      {year.objectives.map((objective, n) => (
        <ObjectiveFile objective={objective} number={n + 1} />
      ))}
      <LineUp session={session} />
      <h3>{t("season0-funded-events")}</h3>
      <p class="hint">
        {events.length === year.events.length && year.funded === events.length
          ? t("season0-all-funded")
          : t("season0-events-chosen", { chosen: events.length, funded: year.funded })}
      </p>
      <div class="chips large" data-repeats>
        {year.events.map((event) => (
          <Chip
            card={event}
            title={t(`season0-about-${event}`)}
            aria-pressed={events.includes(event)}
            onClick={() => toggle(event)}
          />
        ))}
      </div>
      <details>
        <summary>{t("season0-what-they-do")}</summary>
        {year.events.map((event) => (
          <p class="hint">
            <b>{name(event)}.</b> {t(`season0-about-${event}`)}
          </p>
        ))}
      </details>
      <Button kind="primary large" why={why} onClick={() => setConfirming(true)}>
        {t("season0-set-up-game")}
      </Button>
      {confirming && (
        <Confirm
          title={t("season0-set-up-game")}
          yes={t("season0-do-it")}
          onYes={begin}
          onClose={() => setConfirming(false)}
        >
          {t("season0-confirm-game", { names: names(cast) })}
        </Confirm>
      )}
    </>
  );
}
