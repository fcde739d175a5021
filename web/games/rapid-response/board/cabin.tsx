// The plane from above: its rooms, with their spaces, dice, crates and pawns.

import type { Children } from "../../../app/types";
import { capitalised, listed, name, percent, seatNames, t } from "../../../app/words";
import type { RapidResponseController } from "../controller";
import { ROOM_KEYS } from "../keys";
import { Crate, Die, Pawn, Sign } from "../pieces";
import { ToMake } from "./cities";
import { spread, stillToMake } from "./needs";
import { Airframe, Furniture } from "./scenery";
import { couldLose, wasteAtStake } from "./waste";

/** The walls in which each room's doors are drawn. A door is drawn once, by one of the rooms that it joins. */
const DOORS: Record<string, string[]> = {
  "first-aid": ["aft", "across"],
  water: ["aft"],
  food: ["fore", "aft", "across"],
  power: ["fore", "aft"],
  "cargo-bay": ["fore"],
};

/** What the room's spaces ask for. */
const faceOf = (room: string) => (room === "cargo-bay" ? "plane" : room);

function Group({ controller, room, group }: { controller: RapidResponseController; room: string; group: number }) {
  const { view } = controller;
  const { groups, payoffs, filled } = view.rooms[room];
  const first = groups.slice(0, group).reduce((sum, size) => sum + size, 0);
  const skipped = Number(room === "recycling" && view.skipped);
  const dice = Array.from({ length: groups[group] }, (_, n) => view.locked[room]?.[first + n - skipped]);
  const pays = payoffs[group] > 0 && room !== "cargo-bay";
  const chance = controller.session.coach.odds?.groups[room][group];
  const label = [
    capitalised(t("rapid-response-group", { room, number: group + 1 })),
    pays && t("rapid-response-pays", { number: payoffs[group] }),
    chance && t("rapid-response-group-odds", { chance: percent(chance) }),
    seatNames(dice.flatMap((die) => (die ? [die.seat] : []))),
  ];
  return (
    <button
      type="button"
      class={`rr-group ${controller.guide?.rooms[room].groups[group]?.moves ? "lit" : ""} ${filled >= first + dice.length ? "full" : ""}`}
      style={{ "--spaces": dice.length }}
      data-group={group}
      aria-label={label.filter(Boolean).join(", ")}
      onClick={() => controller.fill(room, group)}
    >
      <span class="rr-spaces">
        {dice.map((die, n) =>
          die ? (
            <Die key={`die${n}`} face={die.face} owner={controller.roleOf(die.seat)} marked />
          ) : (
            <span class="rr-space">
              {first + n < skipped ? "✓" : room === "recycling" ? "≠" : <Sign of={faceOf(room)} />}
            </span>
          ),
        )}
      </span>
      {chance ? <b class="rr-chance">{percent(chance)}</b> : null}
      {pays && (
        <b class="rr-payoff">
          {room === "recycling" ? "−" : "+"}
          {payoffs[group]}
          {room === "recycling" ? <Sign of="waste" /> : <Crate of={room} />}
        </b>
      )}
    </button>
  );
}

function Hold({ controller: { view } }: { controller: RapidResponseController }) {
  const crates = spread(view.cargo);
  const label = `${t("rapid-response-hold", { number: crates.length, capacity: view.capacity })}. ${listed(crates.map((crate) => name(crate)))}`;
  return (
    <span class="rr-hold" role="img" aria-label={label}>
      {crates.map((crate) => (
        <Crate of={crate} />
      ))}
      {Array.from({ length: view.capacity - crates.length }, () => (
        <span class="rr-crate empty"></span>
      ))}
    </span>
  );
}

/** What the room should make, what the walk there costs, and the waste that activating it could add. */
function Tags({ controller, room }: { controller: RapidResponseController; room: string }) {
  const { view } = controller;
  const stake = wasteAtStake(view, room);
  const { walk, price = 0 } = controller.guide?.rooms[room] ?? {};
  const cost = (walk?.moves?.length ?? 0) * price;
  const toMake = stillToMake(view)[room];
  return (
    <span class="rr-tags">
      {toMake > 0 && <ToMake crate={room} number={toMake} />}
      {stake > 0 && (
        <span
          class={`rr-stake ${couldLose(view, room) ? "fatal" : ""}`}
          role="img"
          aria-label={t("rapid-response-at-stake", { number: stake })}
        >
          <Sign of="waste" />≤{stake}
        </span>
      )}
      {cost > 0 && (
        <span class="rr-cost" role="img" aria-label={t("rapid-response-walk-costs", { number: cost })}>
          <Sign of="steps" />
          {cost}
        </span>
      )}
    </span>
  );
}

function Room({ controller, room }: { controller: RapidResponseController; room: string }) {
  const { view } = controller;
  const here = view.players.filter((player) => player.room === room);
  const shape = ["vaccine", "recycling", "cargo-bay"].includes(room) ? "whole" : "half";
  return (
    <div
      class={`rr-room rr-${room} ${shape} ${controller.player.room === room ? "current" : ""}`}
      data-room={room}
      style={{ gridArea: room }}
    >
      <button
        type="button"
        class="rr-floor"
        aria-label={[t("rapid-response-walk-to", { room }), seatNames(here.map((player) => player.seat))]
          .filter(Boolean)
          .join(". ")}
        aria-keyshortcuts={ROOM_KEYS[room]}
        onClick={() => controller.goTo(room)}
      ></button>
      {DOORS[room]?.map((wall) => (
        <i class={`rr-door ${wall}`}></i>
      ))}
      <Furniture room={room} />
      <p class="rr-room-name">
        <Sign of={room} />
        <span>{name(room)}</span>
        <kbd>{ROOM_KEYS[room]}</kbd>
      </p>
      <Tags controller={controller} room={room} />
      <div class="rr-groups" data-repeats>
        {view.rooms[room].groups.map((_, group) => (
          <Group controller={controller} room={room} group={group} />
        ))}
      </div>
      {room === "cargo-bay" && <Hold controller={controller} />}
      {room in view.stock && (
        <span class="rr-stock" role="img" aria-label={t("rapid-response-stock", { number: view.stock[room] })}>
          {Array.from({ length: view.stock[room] }, () => (
            <Crate of={room} />
          ))}
        </span>
      )}
      <span class="rr-pawns">
        {here.map(({ seat, role }) => (
          <Pawn key={seat} of={role} onTurn={seat === view.turn} />
        ))}
      </span>
    </div>
  );
}

function Hq({ controller }: { controller: RapidResponseController }) {
  const { hq } = controller.view;
  const face = (
    <>
      <span>{t("rapid-response-hq-short")}</span>
      {hq && <Die face={hq} owner="director" marked />}
    </>
  );
  if (!controller.ways("leave").length) {
    return (
      <div class="rr-nose" role="img" aria-label={hq ? `${name("hq")}: ${name(hq)}` : name("hq")}>
        {face}
      </div>
    );
  }
  return (
    <button
      type="button"
      class="rr-nose lit"
      title={t("rapid-response-leave-in-hq")}
      aria-label={t("rapid-response-leave-in-hq")}
      onClick={() => controller.leaveInHq()}
    >
      {face}
      <span class="rr-space">
        <Sign of={controller.faceForHq} />
      </span>
      <kbd>l</kbd>
    </button>
  );
}

/** `children` lie over it. */
export function Cabin({ controller, children }: { controller: RapidResponseController; children: Children }) {
  return (
    <section class="rr-sky" aria-label={t("rapid-response-plane")}>
      <Airframe />
      <div class="rr-cabin">
        <Hq controller={controller} />
        {Object.keys(controller.view.rooms).map((room) => (
          <Room key={room} controller={controller} room={room} />
        ))}
      </div>
      {children}
    </section>
  );
}
