// Before a game: the objectives, who plays tonight, and the funded events.

import { useState } from "preact/hooks";
import { preference } from "../../../app/memory";
import { listed, name, t } from "../../../app/words";
import { Button, Confirm, Segments } from "../../../ui/controls";
import { faceFor, Portrait } from "../portrait";
import { Chip } from "../table/cards";
import { ObjectiveFile } from "../table/objectives";
import { AliasMaker, CHARACTERS, sidesToMake } from "./aliases";
import type { Session } from "./types";

const HOLDERS = ["here", "friend", "bot", "absent"];
const FEWEST = 2;

/** Who held each character when this device last set a game up. */
const lastTime = preference("season0.holders", { campaign: "", holders: [] as string[] });

export function Planning({ session }: { session: Session }) {
  const year = session.state.view;
  const lastCast = year.calendar.at(-1)?.cast;
  const [chosen, setChosen] = useState<Record<number, string>>({});
  const [events, setEvents] = useState(year.events.slice(0, year.funded));
  const [making, setMaking] = useState(-1);
  const [confirming, setConfirming] = useState(false);
  const before = lastTime.value.campaign === session.id ? lastTime.value.holders : [];
  const usual = (n: number) => before[n] ?? (!lastCast || lastCast.includes(n) ? "here" : "absent");
  const holders = year.characters.map((_, n) => chosen[n] ?? usual(n));
  const cast = [...holders.keys()].filter((n) => holders[n] !== "absent");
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
    const seats = cast.map((n) => holders[n]);
    lastTime.value = { campaign: session.id, holders };
    if (await session.play({ verb: "begin", cast, events }, seats)) session.visit();
  };
  const toggle = (event: string) =>
    setEvents(events.includes(event) ? events.filter((each) => each !== event) : [...events, event]);
  return (
    <>
      <h3>{t("season0-objectives")}</h3>
      {year.objectives.map((objective, n) => (
        <ObjectiveFile objective={objective} number={n + 1} />
      ))}
      <h3>{t("season0-who-plays")}</h3>
      <ul class="s0-cast">
        {year.characters.map(([first], n) => {
          const [side] = sidesToMake(year, n);
          return (
            <li key={n}>
              <Portrait looks={first.portrait ?? faceFor(first.occupation)} />
              <Segments
                label={first.name}
                value={holders[n]}
                choices={HOLDERS.map((holder) => [holder, t("season0-holder", { holder })])}
                onChange={(holder: string) => setChosen({ ...chosen, [n]: holder })}
              />
              {side && (
                <Button kind={holders[n] === "absent" ? "" : "primary"} icon="plus" onClick={() => setMaking(n)}>
                  {t("season0-new-alias", { side })}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {year.characters.length < CHARACTERS && (
        <Button
          kind={year.characters.length < FEWEST ? "primary" : ""}
          icon="plus"
          onClick={() => setMaking(year.characters.length)}
        >
          {t("season0-new-character")}
        </Button>
      )}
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
      {making >= 0 && <AliasMaker session={session} character={making} onClose={() => setMaking(-1)} />}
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
