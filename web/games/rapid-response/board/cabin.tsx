// The plane from above: its rooms, with their spaces, dice, crates and pawns.

import { capitalised, listed, name, seatNames, t } from "../../../app/words";
import type { RapidResponseController } from "../controller";
import { ROOM_KEYS } from "../keys";
import { Badge, Crate, Die, Sign } from "../pieces";
import { spread } from "./needs";

/** What the room's spaces ask for. */
const faceOf = (room: string) => (room === "cargo-bay" ? "plane" : room);

function Group({ controller, room, group }: { controller: RapidResponseController; room: string; group: number }) {
  const { view } = controller;
  const { groups, payoffs, filled } = view.rooms[room];
  const first = groups.slice(0, group).reduce((sum, size) => sum + size, 0);
  const skipped = Number(room === "recycling" && view.skipped);
  const dice = Array.from({ length: groups[group] }, (_, n) => view.locked[room]?.[first + n - skipped]);
  const pays = payoffs[group] > 0 && room !== "cargo-bay";
  const label = [
    capitalised(t("rapid-response-group", { room, number: group + 1 })),
    pays && t("rapid-response-pays", { number: payoffs[group] }),
    seatNames(dice.flatMap((die) => (die ? [die.seat] : []))),
  ];
  return (
    <button
      type="button"
      class={`rr-group ${controller.guide?.rooms[room].groups[group]?.moves ? "lit" : ""} ${filled >= first + dice.length ? "full" : ""}`}
      style={{ flexGrow: dice.length }}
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
      {room !== "cargo-bay" && (
        <b class="rr-payoff">{pays && `${room === "recycling" ? "−" : "+"}${payoffs[group]}`}</b>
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

function Room({ controller, room }: { controller: RapidResponseController; room: string }) {
  const { view } = controller;
  const { groups, pays, waste_dice } = view.rooms[room];
  const { walk, price = 0 } = controller.guide?.rooms[room] ?? {};
  const cost = (walk?.moves?.length ?? 0) * price;
  const here = view.players.filter((player) => player.room === room);
  return (
    <div
      class={`rr-room rr-${room} ${controller.player.room === room ? "current" : ""}`}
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
      <p class="rr-room-name">
        <Sign of={room} />
        <span>{name(room)}</span>
        <kbd>{ROOM_KEYS[room]}</kbd>
      </p>
      <div class="rr-groups" data-repeats>
        {groups.map((_, group) => (
          <Group controller={controller} room={room} group={group} />
        ))}
      </div>
      {room === "cargo-bay" && <Hold controller={controller} />}
      <div class="rr-room-foot">
        <span class="rr-pawns">
          {here.map(({ seat, role }) => (
            <span key={seat} class={seat === view.turn ? "on-turn" : ""}>
              <Badge of={role} />
            </span>
          ))}
          {cost > 0 && (
            <span class="rr-cost" aria-hidden="true">
              {Array.from({ length: cost }, () => (
                <i></i>
              ))}
            </span>
          )}
        </span>
        {pays > 0 && waste_dice > 0 && (
          <span
            class={`rr-stake ${view.waste + waste_dice >= view.waste_that_loses ? "fatal" : ""}`}
            role="img"
            aria-label={t("rapid-response-at-stake", { number: waste_dice })}
          >
            <Sign of="waste" />≤{waste_dice}
          </span>
        )}
        {room in view.stock && (
          <span class="rr-stock" role="img" aria-label={t("rapid-response-stock", { number: view.stock[room] })}>
            {Array.from({ length: view.stock[room] }, () => (
              <i></i>
            ))}
          </span>
        )}
      </div>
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

/** Wings and tail, behind the cabin. */
function Airframe() {
  return (
    <svg class="rr-airframe" viewBox="0 0 900 520" preserveAspectRatio="none" aria-hidden="true">
      <path d="M270 260L500-30h70l-60 290 60 290h-70zM740 260L850 30h45l-25 230 25 230h-45z" />
      <path class="engine" d="M385 28h80v36h-80a18 18 0 0 1 0-36zM385 456h80v36h-80a18 18 0 0 1 0-36z" />
    </svg>
  );
}

export function Cabin({ controller }: { controller: RapidResponseController }) {
  return (
    <div class="rr-plane">
      <Airframe />
      <div class="rr-cabin">
        <Hq controller={controller} />
        {Object.keys(controller.view.rooms).map((room) => (
          <Room key={room} controller={controller} room={room} />
        ))}
      </div>
    </div>
  );
}
