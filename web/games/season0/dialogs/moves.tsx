// The dialogs from which a move is made.

import { useState } from "preact/hooks";
import { name, sentence, t } from "../../../app/words";
import { CardOrder } from "../../../ui/card-order";
import { Button } from "../../../ui/controls";
import { facts, outlook } from "../board/city";
import { cityOf, isCity } from "../board/geography";
import { Harms } from "../board/price";
import type { Season0Controller } from "../controller";
import { otherActions, ourEvents } from "../offers";
import { pageInUse } from "../passport";
import { aboutVerb, journey, teamName, verbName } from "../phrases";
import { Chip, cardName, digitOf, ThreatChip } from "../table/cards";
import { type DialogProps, TableDialog } from "./table-dialog";

const IN_A_CITY = [
  "neutralise",
  "purge",
  "disinfect",
  "build",
  "assemble",
  "identify",
  "checkpoint",
  "enter",
  "treatment",
  "disable",
  "change-alias",
];

/** With no `label` of its own, it also says what it does. */
function Doing({ controller, verb, label }: { controller: Season0Controller; verb: string; label?: string }) {
  const moves = controller.moves(verb);
  const why = controller.guide.refusals[verb];
  const about = !label && aboutVerb(verb);
  const hint = moves.length ? about : why && sentence(why);
  return (
    <button
      type="button"
      class="way"
      data-action={verb}
      disabled={!moves.length}
      onClick={() => controller.begin(moves)}
    >
      <strong>{label ?? verbName(verb)}</strong>
      {hint && <span class="hint">{hint}</span>}
    </button>
  );
}

export function CityDialog({ controller, about: city }: DialogProps) {
  const { view } = controller;
  const here = controller.whereIs(view.turn) === city;
  const teams = Object.keys(view.teams).filter(
    (team) => view.teams[team] === city && controller.guide.routes[team] && team !== controller.piece,
  );
  const steer = (team: string) => {
    controller.piece = team;
    controller.close();
  };
  return (
    <TableDialog controller={controller} title={name(city)}>
      <p class="hint">{facts(view, cityOf(city)).join(" · ")}</p>
      {outlook(controller, city) && <p class="warning">{outlook(controller, city)}</p>}
      {(controller.routes[city] ?? []).map((route) => (
        <button
          type="button"
          class="way"
          onClick={() => controller.follow(route)}
          onMouseEnter={() => controller.show(route)}
        >
          <span>{journey(controller.piece, route)}</span>
          <span class="price">
            <b>{t("season0-cost", { actions: route.moves.length, card: String(Boolean(route.card)) })}</b>
            {route.card && <Chip card={route.card} />}
          </span>
          <Harms controller={controller} route={route} />
        </button>
      ))}
      {here &&
        IN_A_CITY.filter((verb) => controller.moves(verb).length).map((verb) => (
          <Doing controller={controller} verb={verb} />
        ))}
      {teams.map((team) => (
        <button type="button" class="way" onClick={() => steer(team)}>
          <strong>
            {verbName("drive-team")}: {teamName(team)}
          </strong>
        </button>
      ))}
    </TableDialog>
  );
}

export function CardDialog({ controller, about: card }: DialogProps) {
  const discard = controller.moves("discard").find((move) => move.args[0] === card);
  const digit = digitOf(controller.view, card);
  return (
    <TableDialog controller={controller} title={cardName(card)}>
      {isCity(card) ? (
        <p>
          {t("season0-city-card", { side: cityOf(card).side, region: cityOf(card).region })}
          {digit > 0 && ` ${t("season0-keypad", { digit })}`}
        </p>
      ) : (
        <p>{t(`season0-about-${card}`)}</p>
      )}
      {ourEvents(controller).includes(card) && (
        <Doing controller={controller} verb={card} label={t("season0-play-event")} />
      )}
      {discard && (
        <button type="button" class="way" onClick={() => controller.play(discard.text)}>
          <strong>{verbName("discard")}</strong>
        </button>
      )}
    </TableDialog>
  );
}

export function MoreDialog({ controller }: DialogProps) {
  const verbs = [
    ...ourEvents(controller),
    ...(controller.session.isMine(controller.view.turn) ? otherActions(controller) : []),
  ];
  const possible = (verb: string) => Number(controller.moves(verb).length > 0);
  return (
    <TableDialog controller={controller} title={t("season0-more")}>
      {verbs
        .toSorted((one, other) => possible(other) - possible(one))
        .map((verb) => (
          <Doing controller={controller} verb={verb} />
        ))}
      <p class="hint">{t("season0-travel-hint")}</p>
    </TableDialog>
  );
}

export function EndTurnDialog({ controller }: DialogProps) {
  const { turn, actions_left } = controller.view;
  const { cover_at_stake: cover, completing } = controller.guide;
  return (
    <TableDialog controller={controller} title={t("end-turn")}>
      {completing && (
        <p class="warning">{t("season0-completing", { verb: verbName(completing), token: String(!actions_left) })}</p>
      )}
      {controller.player(turn).room && <p class="warning">{t("season0-put-out-warning")}</p>}
      {actions_left > 0 && (
        <p>
          {t("actions-left", { actions: actions_left })}. {t("end-early")}
        </p>
      )}
      {cover > 0 && (
        <p class="warning">
          {t("season0-cover-warning", {
            cover,
            city: controller.whereIs(turn),
            temporary: String(!pageInUse(controller.player(turn))),
          })}
        </p>
      )}
      <div class="buttons">
        <Button onClick={controller.close} data-first>
          {t("cancel")}
        </Button>
        <Button kind={completing ? "" : "primary"} onClick={() => controller.play(`${turn} continue`)}>
          {t("end-turn")}
        </Button>
      </div>
    </TableDialog>
  );
}

export function OrderDialog({ controller }: DialogProps) {
  const { view } = controller;
  const [order, setOrder] = useState(view.threat_layers[0]);
  return (
    <TableDialog controller={controller} title={name("intercept")} kind="aside">
      <p>{t("season0-order-hint")}</p>
      <CardOrder
        order={order}
        soon={view.threats_left || view.threat_level}
        nameOf={cardName}
        row={(card: string) => <ThreatChip view={view} card={card} />}
        onChange={setOrder}
      />
      <Button kind="primary" onClick={() => controller.play(`${view.pending[0].seat} order ${order.join(" ")}`)}>
        {t("put-back")}
      </Button>
    </TableDialog>
  );
}
