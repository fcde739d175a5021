// Setting a game up in the rulebook's order: the agents, then the funded events, then the hands and their characters.

import { useState } from "preact/hooks";
import { listed, name, t } from "../../../app/words";
import { useConfirming } from "../../../campaign/confirming";
import type { SetUp } from "../../../net/generated/season0";
import { Button, Segments } from "../../../ui/controls";
import { Dialog } from "../../../ui/dialogs";
import { Chart } from "../board/chart";
import { Chip, Chips } from "../table/cards";
import type { Session, Year } from "./types";

export function FirstAgents({ year, setUp: { agents, cubes } }: { year: Year; setUp: SetUp }) {
  const citiesWith = (number: number) => Object.keys(agents).filter((city) => agents[city] === number);
  return (
    <>
      <h3>{t("season0-first-agents")}</h3>
      <div class="s0-first-agents">
        <Chart scars={year.world} agents={agents} cubes={cubes} />
      </div>
      {[3, 2, 1].map((number) => (
        <p class="hint">
          <b>{t("season0-fact", { fact: "agents", number })}</b> ·{" "}
          {listed(citiesWith(number).map((city) => name(city)))}
        </p>
      ))}
    </>
  );
}

export function FundedEvents({
  session,
  events,
  onChange,
}: {
  session: Session;
  events: string[];
  onChange: (events: string[]) => void;
}) {
  const year = session.state.view;
  const toggle = (event: string) =>
    onChange(events.includes(event) ? events.filter((each) => each !== event) : [...events, event]);
  return (
    <>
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
    </>
  );
}

/** `cast` has a character for each hand. Choosing one who has another hand swaps the two. */
export function Hands({
  year,
  hands,
  cast,
  onChange,
}: {
  year: Year;
  hands: string[][];
  cast: number[];
  onChange: (cast: number[]) => void;
}) {
  const give = (hand: number, character: number) =>
    onChange(cast.with(cast.indexOf(character), cast[hand]).with(hand, character));
  return (
    <>
      <h3>{t("season0-dealt-hands")}</h3>
      <p class="hint">{t("season0-dealt-hands-hint")}</p>
      <ol class="s0-dealt">
        {hands.map((cards, hand) => (
          <li key={hand}>
            <Chips cards={cards} />
            {cast.length === hands.length && (
              <Segments
                label={t("season0-hand-goes-to", { number: hand + 1 })}
                value={cast[hand]}
                choices={cast.toSorted().map((character) => [character, year.characters[character][0].name])}
                onChange={(character: number) => give(hand, character)}
              />
            )}
          </li>
        ))}
      </ol>
    </>
  );
}

function FundingDialog({ session, most, onClose }: { session: Session; most: number; onClose: () => void }) {
  const [funding, setFunding] = useState(session.state.view.funding);
  const adjust = () => {
    onClose();
    session.play({ verb: "adjust-funding", funding });
  };
  return (
    <Dialog title={t("season0-adjust-funding")} onClose={onClose}>
      <p>{t("season0-adjust-funding-about")}</p>
      <Segments
        label={t("season0-funding", { funding })}
        value={funding}
        choices={Array.from({ length: most }, (_, n) => [n + 1, n + 1])}
        onChange={setFunding}
      />
      <div class="buttons">
        <Button onClick={onClose}>{t("cancel")}</Button>
        <Button kind="primary" onClick={adjust}>
          {t("season0-do-it")}
        </Button>
      </div>
    </Dialog>
  );
}

export function AdjustFunding({ session }: { session: Session }) {
  const [open, setOpen] = useConfirming(session);
  const most = session.state.view.most_funding;
  if (!most) return null;
  return (
    <>
      <Button kind="small" onClick={() => setOpen(true)}>
        {t("season0-adjust-funding")}
      </Button>
      {open && <FundingDialog session={session} most={most} onClose={() => setOpen(false)} />}
    </>
  );
}
