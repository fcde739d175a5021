// The lobby: friends sit down and agree on the game, and the host deals it.

import { kindOf } from "../app/games";
import { link } from "../app/router";
import { t } from "../app/words";
import { ICON } from "../net/addresses";
import { Log } from "../table/log";
import { SharingSettings, TableInvitation, TableTempo } from "../table/people/invite";
import { NameField, SeatList } from "../table/people/seats";
import { Waiting } from "../table/people/waiting";
import type { Session } from "../table/session";
import { Button } from "../ui/controls";
import { Cover } from "./covers";
import { Mixes } from "./mixes";
import { consistent, noteChosen, proposals } from "./options";
import { OptionField, SeatChoice } from "./options-form";
import { ALWAYS_IN_SIGHT, StartLayout } from "./start-page";

export function Lobby({ session }: { session: Session }) {
  const { page, state } = session;
  const { you, options, seats, rights } = state;
  const mayStart = rights.in_charge || Boolean(state.over_days && you.seats.length);
  const kind = kindOf(state.game);
  const open = Object.values(seats).filter((seat) => seat.open).length;

  const configure = (option: string, value: unknown) => {
    noteChosen(kind, option);
    const changed = { ...options, [option]: value };
    session.send("configure", { options: consistent(kind, { ...changed, ...proposals(kind, page, changed, option) }) });
  };
  const choicesOf = (seat: string) =>
    kind.options
      .filter((option) => option.kind === "one-each")
      .map((option) => (
        <SeatChoice
          kind={kind}
          page={page}
          option={option}
          options={options}
          seat={seat}
          disabled={!rights.in_charge && !session.isMine(seat)}
          onChange={(choice: string) => session.send("choose", { seat, option: option.name, choice })}
        />
      ));
  const fields = kind.options
    .filter((option) => option.kind !== "one-each" && option.kind !== "some-of")
    .map((option) => (
      <OptionField
        kind={kind}
        option={option}
        options={options}
        disabled={!rights.in_charge}
        onChange={(value: unknown) => configure(option.name, value)}
      />
    ));

  return (
    <StartLayout page={page}>
      <main class="lobby">
        <header>
          <a class="home" {...link()}>
            <img src={ICON} alt={t("start-page")} />
          </a>
          <h1>{t("lobby-title", { game: kind.id })}</h1>
          <Cover game={kind.id} />
        </header>
        <section class="panel players">
          <h2>{t("players")}</h2>
          {you.invited && !you.seats.length && <NameField onChange={session.rename} />}
          <SeatList session={session} extra={choicesOf} />
          <p class="hint" role="status">
            {open ? t("seats-left", { open }) : t("all-seated", { host: String(mayStart) })}
          </p>
          {rights.in_charge && !you.host && <p class="hint">{t("in-charge")}</p>}
          <Waiting session={session} />
          {mayStart && (
            <Button
              kind="primary large"
              why={open ? t("seats-left", { open }) : ""}
              onClick={() => session.send("start")}
            >
              {t("start-game")}
            </Button>
          )}
          <SharingSettings session={session} />
        </section>
        <section class="panel inviting">
          <h2>{t("invite")}</h2>
          <TableInvitation session={session} />
          <h2>{t("chat")}</h2>
          <Log session={session} />
        </section>
        <section class="panel choosing">
          <h2>{rights.in_charge ? t("options") : t("options-by-host")}</h2>
          <TableTempo session={session} />
          {fields.slice(0, ALWAYS_IN_SIGHT)}
          <Mixes
            kind={kind}
            options={options}
            disabled={!rights.in_charge}
            onChange={(mix) => session.send("configure", { options: consistent(kind, { ...options, ...mix }) })}
          />
          {fields.slice(ALWAYS_IN_SIGHT)}
        </section>
      </main>
    </StartLayout>
  );
}
