// The odds alone: each infection card is entered with a tap, and its chance stands on it.

import { useEffect, useMemo, useState } from "preact/hooks";
import { kindOf, pageOf } from "../app/games";
import { go } from "../app/router";
import type { TrackerPart } from "../app/types";
import { language, name, percent, t } from "../app/words";
import type { TrackedCard, TrackerEntry, Tracking } from "../net/generated/server";
import { consistent, defaults } from "../start/options";
import { OptionField } from "../start/options-form";
import { NoticePage } from "../table/table-page";
import { Button, LanguageSwitch, typed } from "../ui/controls";
import { Confirm, Dialog } from "../ui/dialogs";
import { Tracker } from "./tracker";

type Action = TrackerEntry["action"];

const CHANGES: Action[] = ["remove", "discard", "shuffle-in", "top"];
const LIKELY = 0.25;

const label = ({ card, city }: TrackedCard) => (card === city ? name(city) : t("tracker-spare-card", { city }));

/** Each pile with its name, and whether a card of it can be meant. For an epidemic, the bottom comes first. */
function pilesOf({ layers, discards, outside }: Tracking, action: Action) {
  const [last, any] = [layers.length - 1, CHANGES.includes(action)];
  const deck = layers.map((cards, n) => ({
    pile: last === 0 ? "deck" : n === 0 ? "top" : n === last ? "bottom" : "middle",
    cards,
    open: any || n === (action === "epidemic" ? last : 0),
  }));
  return [
    ...(action === "epidemic" ? deck.slice(-1) : deck),
    { pile: "discards", cards: discards, open: any },
    { pile: "outside", cards: any && action !== "remove" ? outside : [], open: any },
  ].filter(({ cards }) => cards.length);
}

function SetUp({ tracker, part, onClose }: { tracker: Tracker; part: TrackerPart; onClose: () => void }) {
  const [kind, { options }] = [kindOf(tracker.game), tracker.told.value];
  const choose = (option: string, value: unknown) =>
    tracker.change(() => ({ options: consistent(kind, { ...options, [option]: value }), player_cards: null }));
  const resize = (event: Event) => {
    const cards = typed(event);
    tracker.change(() => ({ player_cards: cards ? Number(cards) : null }));
  };
  return (
    <Dialog title={t("tracker-set-up")} onClose={onClose}>
      {kind.options
        .filter((option) => part.options.includes(option.name))
        .map((option) => (
          <OptionField kind={kind} option={option} options={options} onChange={(value) => choose(option.name, value)} />
        ))}
      <label class="field">
        <span>{t("tracker-player-cards")}</span>
        <input type="number" value={tracker.tracking.value?.player_cards} onChange={resize} />
      </label>
      <p class="hint">{t("tracker-player-cards-hint", { game: kind.id })}</p>
      <LanguageSwitch />
      <Button kind="primary" onClick={onClose}>
        {t("done")}
      </Button>
    </Dialog>
  );
}

function Figures({ game, tracking }: { game: string; tracking: Tracking }) {
  const { stage, epidemic, epidemics_left, to_turn, draws_left } = tracking;
  const drawing = stage === "draw" || epidemic > 0;
  return (
    <dl aria-live="polite">
      <div class="epidemic-chance">
        <dt>
          {t("tracker-epidemic", { game })}{" "}
          {drawing
            ? t("tracker-in-next-draw", { stage })
            : `(${t("tracker-epidemics-left", { number: epidemics_left })})`}
        </dt>
        <dd>{drawing ? percent(epidemic) : "–"}</dd>
      </div>
      <div>
        <dt>{t("tracker-to-turn")}</dt>
        <dd>{to_turn}</dd>
      </div>
      <div>
        <dt>{t("tracker-draws-left")}</dt>
        <dd>{draws_left}</dd>
      </div>
    </dl>
  );
}

function Decks({ game, part }: { game: string; part: TrackerPart }) {
  const tracker = useMemo(() => new Tracker(game, defaults(kindOf(game))), [game]);
  const [action, setAction] = useState<Action>("draw");
  const [dialog, setDialog] = useState(tracker.told.peek().entries.length ? "" : "set-up");
  useEffect(() => tracker.change(() => ({})), [tracker]);
  const [tracking, { entries }] = [tracker.tracking.value, tracker.told.value];
  const close = () => setDialog("");
  const enter = (card: string) => {
    tracker.enter({ action, card });
    setAction("draw");
  };
  const startAgain = () => {
    tracker.change(() => ({ entries: [] }));
    setDialog("set-up");
  };
  const chooser = (each: Action, words: string, kind: string) => (
    <Button kind={kind} aria-pressed={action === each} onClick={() => setAction(action === each ? "draw" : each)}>
      {words}
    </Button>
  );
  const inOrder = (one: TrackedCard, other: TrackedCard) =>
    one.suit.localeCompare(other.suit) || label(one).localeCompare(label(other), language());
  const prompt = action === "draw" && tracking?.stage !== "infect" ? tracking?.stage : action;
  return (
    <main class="tracker">
      <header>
        <Button kind="quiet" icon="home" label={t("start-page")} onClick={() => go()} />
        <h1>{t("tracker-title")}</h1>
        <Button kind="quiet small" onClick={() => setDialog("set-up")}>
          {t("tracker-set-up")}
        </Button>
        <Button kind="quiet small" onClick={() => setDialog("again")}>
          {t("tracker-new-game")}
        </Button>
      </header>
      <div class="tracker-top" data-repeats>
        {tracking && <Figures game={game} tracking={tracking} />}
        <div class="buttons left">
          {chooser("epidemic", t("tracker-epidemic", { game }), "striking")}
          <Button icon="undo" why={entries.length ? "" : t("undo-nothing")} onClick={() => tracker.undo()}>
            {t("undo")}
          </Button>
        </div>
        <p role="status">{prompt && t("tracker-prompt", { action: prompt })}</p>
      </div>
      {tracking &&
        pilesOf(tracking, action).map(({ pile, cards, open }) => (
          <section class={open ? "" : "shut"}>
            <h2>
              {t("tracker-pile", { pile })} <span class="hint">{cards.length}</span>
            </h2>
            <div class="tracked-cards">
              {cards.toSorted(inOrder).map((each) => (
                <button
                  key={each.card}
                  type="button"
                  class={each.chance >= LIKELY ? "likely" : ""}
                  data-card={each.card}
                  onClick={() => enter(each.card)}
                >
                  <part.Suit of={each.suit} />
                  <span>{label(each)}</span>
                  <b>{each.chance > 0 && percent(each.chance)}</b>
                </button>
              ))}
            </div>
          </section>
        ))}
      <div class="buttons left">
        <Button kind="small" onClick={() => tracker.enter({ action: "skip" })}>
          {t("tracker-action", { action: "skip" })}
        </Button>
        {CHANGES.map((each) => chooser(each, t("tracker-action", { action: each }), "small"))}
      </div>
      <p class="hint">{t("tracker-explained")}</p>
      {dialog === "set-up" && <SetUp tracker={tracker} part={part} onClose={close} />}
      {dialog === "again" && (
        <Confirm title={t("tracker-new-game")} yes={t("box-start-again")} onYes={startAgain} onClose={close}>
          {t("box-start-again-why")}
        </Confirm>
      )}
    </main>
  );
}

export function TrackerPage({ id }: { id: string }) {
  const [part, setPart] = useState<TrackerPart>();
  const known = kindOf(id)?.tracker;
  useEffect(() => void (known && pageOf(id).then((page) => setPart(page.tracker))), [id]);
  if (!part) return <NoticePage>{t(known ? "connecting" : "no-odds")}</NoticePage>;
  return <Decks game={id} part={part} />;
}
