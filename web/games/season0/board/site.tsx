// A site's floor plan. It lies over the map while someone is inside, unless a city is to be chosen.
// On a phone a large one turns on its side.

import { name, t, written } from "../../../app/words";
import type { Infiltration, Passage } from "../../../net/generated/season0";
import { complain } from "../../../ui/toasts";
import type { Season0Controller } from "../controller";
import { Badge, Picture, Shape } from "../pieces";
import { SIDES } from "./geography";

/** Rooms take the odd lines of the grid, and passages those between. */
const cell = (column: number, row: number) => ({ "--column": 2 * column - 1, "--row": 2 * row - 1 });

function Token({ symbol }: { symbol: string }) {
  if (SIDES.includes(symbol))
    return (
      <i title={name(symbol)}>
        <Shape side={symbol} />
      </i>
    );
  if (/\d/.test(symbol)) return <i class="s0-digit">{symbol}</i>;
  return (
    <i class={`s0-region s0-${symbol}`} title={name(symbol)}>
      {t("season0-region-code", { region: symbol })}
    </i>
  );
}

function Doorway({ site, passage }: { site: Infiltration; passage: Passage }) {
  const { hatchway, tunnel, revealed, security, tokens, rooms } = passage;
  const [one, other] = rooms.map((number) => site.rooms[number - 1]);
  const kind = tunnel ? "tunnel" : hatchway ? "hatchway" : revealed ? "known" : "unknown";
  const label = t("season0-passage", {
    kind,
    rooms: rooms.join("–"),
    tokens,
    security: security.map((each) => name(each)).join(", "),
  });
  return (
    <span
      class={`s0-passage ${kind} ${one.row === other.row ? "across" : "down"}`}
      role="img"
      aria-label={label}
      title={label}
      style={cell((one.column + other.column) / 2, (one.row + other.row) / 2)}
    >
      {hatchway ? (
        <i>{tunnel ? "⇄" : "10"}</i>
      ) : revealed ? (
        security.map((symbol) => <Token symbol={symbol} />)
      ) : (
        Array.from({ length: tokens }, () => <i>?</i>)
      )}
    </span>
  );
}

/** Without a desk it is only a picture. */
export function FloorPlan({ site, controller }: { site: Infiltration; controller?: Season0Controller }) {
  const inside = controller?.view.players.find((player) => player.room);
  const size = {
    "--columns": Math.max(...site.rooms.map((room) => room.column)) - 1,
    "--rows": Math.max(...site.rooms.map((room) => room.row)) - 1,
  };
  const rooms = site.rooms.map((room, place) => {
    const number = place + 1;
    const hidden = room.area !== null && !site.discovered.includes(room.area);
    const ways = controller?.moves("infiltrate", "unlock").filter((move) => move.args[0] === String(number)) ?? [];
    const why = inside?.room !== number && controller?.whyNotRoom(number);
    const choose = () =>
      ways.length ? controller?.begin(ways) : complain(why || written(room.text) || t("season0-plan-key"));
    return (
      <button
        type="button"
        class={`s0-room ${hidden ? "hidden" : ""} ${ways.length ? "offered" : ""} ${number === site.goal ? "goal" : ""}`}
        data-room={number}
        style={cell(room.column, room.row)}
        onClick={choose}
      >
        <b>
          {number}
          {number === site.goal && <Picture of="acquire" />}
        </b>
        <span>
          {hidden ? t("season0-undiscovered") : written(room.name) || (number === 1 ? t("season0-entrance") : "")}
        </span>
        {inside?.room === number && <Badge of={inside.powers[0]} seat={inside.seat} />}
      </button>
    );
  });
  return (
    <div class={`s0-plan ${size["--columns"] > 3 ? "large" : ""}`} style={size}>
      {rooms}
      {site.passages.map((passage) => (
        <Doorway site={site} passage={passage} />
      ))}
    </div>
  );
}

export function InsideTheSite({ controller }: { controller: Season0Controller }) {
  const room = controller.view.players.find((player) => player.room)?.room;
  const site = controller.view.objectives.find((objective) => objective.kind === "infiltration");
  if (!room || !site || controller.view.result || controller.picking) return null;
  return (
    <section class="s0-inside" aria-label={name("infiltration")}>
      <FloorPlan site={site} controller={controller} />
      <p>{written(site.rooms[room - 1].text) || t("season0-plan-key")}</p>
    </section>
  );
}
