import {
  usePauseBehindDialogs
} from "./chunk-IC4KYM3F.js";
import {
  CardPicker,
  Drawing
} from "./chunk-PGBM2WJZ.js";
import {
  $,
  A,
  BotSeats,
  Button,
  CAMPAIGNS,
  CampaignSession,
  Coach,
  Confirm,
  ConsentDialog,
  Cover,
  Dialog,
  EndScreen,
  FavourDialog,
  Favours,
  GameChooser,
  ICON,
  Icon,
  Invitation,
  InviteDialog,
  J,
  JoinDialog,
  LanguageSwitch,
  LessonOffer,
  Link,
  Log,
  MOST_LISTED,
  MenuDialog,
  NameField,
  NudgeButton,
  NudgeQuestion,
  ODDS,
  OfferedDeal,
  OptionField,
  OwnFile,
  Playback,
  Question,
  ROOT,
  RulesDialog,
  SeatChoice,
  SeatList,
  Segments,
  ShareDealDialog,
  SharingSettings,
  TableInvitation,
  TableList,
  Toasts,
  Waiting,
  a,
  adoptOwned,
  asRows,
  botsAmong,
  callAttention,
  campaignId,
  complain,
  complainOf,
  consistent,
  defaults,
  distinctName,
  firstLanguage,
  forgetTable,
  get,
  go,
  hasWords,
  ignoreDoubleTaps,
  isNudged,
  keep,
  keepTokens,
  kindOf,
  kinds,
  knownTables,
  language,
  link,
  listed,
  loadKinds,
  loadLanguage,
  lookUp,
  myName,
  name,
  noteChosen,
  open,
  ownSeat,
  p,
  pageOf,
  percent,
  playSound,
  post,
  preference,
  proposals,
  reasonFor,
  s,
  save,
  say,
  seatNamer,
  seatsFor,
  sentence,
  setPace,
  standingIn,
  staticFile,
  statusOf,
  stopAll,
  t,
  tableId,
  toast,
  tokenListeners,
  tokensOf,
  trackedGame,
  typed,
  uploading,
  useOfferOfSeats,
  visits,
  y,
  y2
} from "./chunk-TMPIXY6Q.js";

// web/box/correct.tsx
function CorrectDialog({ session, onClose }) {
  const [slip, setSlip] = s(null);
  return /* @__PURE__ */ a(Dialog, { title: t("box-correct"), kind: "wide", onClose, children: slip ? /* @__PURE__ */ a(Replacing, { session, slip, onBack: () => setSlip(null), onDone: onClose }) : /* @__PURE__ */ a(AllEntered, { session, onPick: setSlip }) });
}
function AllEntered({ session, onPick }) {
  const { state, view } = session;
  const box = session.page.box;
  const log = session.playback.log.value;
  const standing = standingIn(log);
  const entered = standing.flatMap((entry) => {
    const each = log[entry];
    return ("named" in each ? each.named ?? [] : []).map(([deck, card], place) => ({ entry, place, deck, card }));
  }).reverse();
  return /* @__PURE__ */ a($, { children: [
    standing.length === 1 && /* @__PURE__ */ a(
      Segments,
      {
        label: t("box-who-began"),
        value: view.turn,
        choices: Object.keys(state.seats).map((seat) => [seat, session.nameOf(seat)]),
        onChange: (seat) => session.act("correct-first", { seat })
      }
    ),
    /* @__PURE__ */ a("p", { children: t("box-which-slip") }),
    [...new Set(entered.map((each) => each.deck))].map((deck) => /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("h3", { children: t(`${state.game}-deck`, { deck }) }),
      /* @__PURE__ */ a("div", { class: "entered", children: entered.filter((each) => each.deck === deck).map((each) => /* @__PURE__ */ a(box.Chip, { card: each.card, onClick: () => onPick(each) })) })
    ] }))
  ] });
}
function Replacing({
  session,
  slip,
  onBack,
  onDone
}) {
  const { options, version } = session.state;
  const [attempts, setAttempts] = s([]);
  const { cards, wanted, misfit } = attempts.at(-1) ?? { cards: [] };
  async function send(all, take_back = false) {
    const [{ entry, place }, [card, ...answers]] = [slip, all];
    const reply = await session.connection.send("correct", { version, entry, place, card, cards: answers, take_back });
    const { message, wanted: next } = reply;
    const impossible = !take_back && wanted && !wanted.possible.includes(answers[answers.length - 1]);
    if (message?.key === "box-later-move" && !impossible) setAttempts([...attempts, { cards: all, misfit: message }]);
    else if (message) complain(sentence(message));
    else if (next) setAttempts([...attempts, { cards: all, wanted: next }]);
    else onDone();
  }
  return /* @__PURE__ */ a($, { children: [
    misfit ? /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("p", { role: "status", children: sentence(misfit) }),
      /* @__PURE__ */ a(Button, { onClick: () => send(cards, true), children: t("box-take-back") })
    ] }) : /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("p", { role: "status", children: wanted ? /* @__PURE__ */ a($, { children: [
        t("box-also-needed"),
        " ",
        /* @__PURE__ */ a("strong", { children: say(wanted.prompt) })
      ] }) : t("box-really", { card: slip.card }) }),
      /* @__PURE__ */ a(
        CardPicker,
        {
          box: session.page.box,
          options,
          deck: (wanted ?? slip).deck,
          possible: wanted?.possible,
          onPick: (card) => send([...cards, card])
        },
        cards.length
      )
    ] }),
    /* @__PURE__ */ a("div", { class: "buttons", children: /* @__PURE__ */ a(Button, { icon: "undo", onClick: () => attempts.length ? setAttempts(attempts.slice(0, -1)) : onBack(), children: t("back") }) })
  ] });
}

// web/box/box-set-up.tsx
var LAST_SHOWN = 4;
var draft = preference("box-set-up", { game: "", options: {}, cards: [] });
function BoxSetUp({
  kind,
  box,
  options: chosen2,
  children,
  onClose
}) {
  const cards = draft.value.game === kind.id ? draft.value.cards : [];
  const options = cards.length ? draft.value.options : chosen2;
  const [confirming, setConfirming] = s(false);
  const [wanted, setWanted] = s(null);
  async function enter(cards2) {
    try {
      const answer = await post("boxes", JSON.stringify({ game: kind.id, options, cards: cards2 }));
      draft.value = { game: kind.id, options, cards: answer.wanted ? cards2 : [] };
      if (answer.wanted) setWanted(answer.wanted);
      else go(keep(answer));
    } catch (error) {
      complainOf(error);
    }
  }
  function startAgain() {
    draft.value = { ...draft.value, cards: [] };
    setWanted(null);
  }
  y(() => void (cards.length && enter(cards)), []);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Dialog, { title: t("beside-the-box"), kind: "wide", onClose, children: wanted ? /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("div", { class: "draw-prompt", children: [
        /* @__PURE__ */ a("p", { class: "prompt", role: "status", children: /* @__PURE__ */ a("strong", { children: say(wanted.prompt) }) }),
        /* @__PURE__ */ a(Button, { icon: "undo", onClick: () => cards.length ? enter(cards.slice(0, -1)) : setWanted(null), children: t("back") }),
        /* @__PURE__ */ a("div", { class: "entered latest", children: cards.slice(-LAST_SHOWN).map((card) => /* @__PURE__ */ a(box.Chip, { card })) }),
        /* @__PURE__ */ a(
          CardPicker,
          {
            box,
            options,
            deck: wanted.deck,
            possible: wanted.possible,
            onPick: (card) => enter([...cards, card])
          },
          cards.length
        )
      ] }),
      /* @__PURE__ */ a("div", { class: "buttons left", children: /* @__PURE__ */ a(Button, { kind: "quiet small", onClick: () => cards.length ? setConfirming(true) : startAgain(), children: t("box-start-again") }) })
    ] }) : /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("p", { children: t("box-explained") }),
      children,
      /* @__PURE__ */ a(Button, { kind: "primary", onClick: () => enter(cards), children: t("box-enter-set-up") })
    ] }) }),
    confirming && /* @__PURE__ */ a(
      Confirm,
      {
        title: t("box-start-again"),
        yes: t("box-start-again"),
        onYes: startAgain,
        onClose: () => setConfirming(false),
        children: t("box-start-again-why")
      }
    )
  ] });
}

// web/campaign/campaign-list.tsx
var NAME_LENGTH = 40;
async function known() {
  await adoptOwned(CAMPAIGNS);
  return asRows(await lookUp(knownTables(), CAMPAIGNS));
}
function NewCampaign({ kind, options, onClose }) {
  const [title, setTitle] = s("");
  const body = JSON.stringify({ game: kind.id, options: { name: title, corrections: options.corrections } });
  const begin = () => open(CAMPAIGNS, body).then((id) => go(id, CAMPAIGNS), complainOf);
  return /* @__PURE__ */ a(Dialog, { title: t(`${kind.id}-campaign-title`), kind: "wide", onClose, children: [
    /* @__PURE__ */ a("p", { children: t(`${kind.id}-campaign-about`) }),
    /* @__PURE__ */ a("p", { children: /* @__PURE__ */ a("strong", { children: t(`${kind.id}-campaign-notice`) }) }),
    /* @__PURE__ */ a("label", { class: "field", children: [
      /* @__PURE__ */ a("span", { children: t("campaign-name") }),
      /* @__PURE__ */ a(
        "input",
        {
          maxlength: NAME_LENGTH,
          value: title,
          onInput: (event) => setTitle(typed(event)),
          onKeyDown: (event) => event.key === "Enter" && !event.repeat && !event.isComposing && begin()
        }
      )
    ] }),
    /* @__PURE__ */ a(Button, { kind: "primary large", onClick: begin, children: t("campaign-begin") })
  ] });
}
function CampaignList({ kind, options }) {
  const [rows, setRows] = s([]);
  const [beginning, setBeginning] = s(false);
  const [failure, setFailure] = s("");
  y(() => void known().then(setRows, complainOf), []);
  if (!rows.length && !kind.campaign) return null;
  const importFile = uploading(
    (content, file) => open("campaign-files", content).then(
      (id) => go(id, CAMPAIGNS),
      (error) => setFailure(`${t("cannot-open", { file })}. ${sentence(reasonFor(error))}`)
    )
  );
  return /* @__PURE__ */ a("section", { class: "panel resume campaigns", children: [
    /* @__PURE__ */ a("h2", { children: t(rows.length ? "campaigns" : "campaign") }),
    !rows.length && /* @__PURE__ */ a("p", { children: t(`${kind.id}-campaign-tagline`) }),
    /* @__PURE__ */ a("ul", { class: "table-list", children: rows.map(({ id, game, summary, page }) => /* @__PURE__ */ a("li", { children: /* @__PURE__ */ a("a", { ...link(id, CAMPAIGNS), children: [
      /* @__PURE__ */ a("strong", { children: /* @__PURE__ */ a("bdi", { children: summary.name || name(game) }) }),
      page.campaign && /* @__PURE__ */ a(page.campaign.Summary, { summary })
    ] }) }, id)) }),
    kind.campaign && /* @__PURE__ */ a("div", { class: "buttons left", children: [
      /* @__PURE__ */ a(Button, { kind: rows.length ? "" : "primary", onClick: () => setBeginning(true), children: t("campaign-new") }),
      /* @__PURE__ */ a("label", { class: "button quiet", children: [
        /* @__PURE__ */ a(Icon, { of: "upload" }),
        /* @__PURE__ */ a("span", { children: t("campaign-import") }),
        /* @__PURE__ */ a("input", { class: "unseen", type: "file", onChange: importFile })
      ] })
    ] }),
    failure && /* @__PURE__ */ a("p", { class: "failure", role: "alert", children: failure }),
    beginning && /* @__PURE__ */ a(NewCampaign, { kind, options, onClose: () => setBeginning(false) })
  ] });
}

// web/start/history.tsx
async function finished(game) {
  const played = knownTables().filter((table) => tokensOf(table).some(([kind]) => kind !== "invite"));
  const rows = await asRows((await lookUp(played)).filter((each) => each.game === game && each.result));
  return rows.filter((row) => !row.page.lesson.isAt(row));
}
var isOwn = (row) => row.played_here && tokensOf(row.id).some(([kind]) => kind === "seat");
var wins = (rows) => rows.filter((row) => row.result === "won").length;
function Results({
  caption,
  rows,
  groupsOf,
  words,
  mark
}) {
  const groups = [...new Set(rows.flatMap(groupsOf))];
  if (!groups.length) return null;
  groups.sort((one, other) => words(one).localeCompare(words(other), language()));
  return /* @__PURE__ */ a("table", { class: "results", children: [
    /* @__PURE__ */ a("thead", { children: /* @__PURE__ */ a("tr", { children: [
      /* @__PURE__ */ a("th", { scope: "col", children: caption }),
      /* @__PURE__ */ a("th", { scope: "col", children: t("history-played") }),
      /* @__PURE__ */ a("th", { scope: "col", children: t("history-won") }),
      /* @__PURE__ */ a("th", { scope: "col", children: "%" })
    ] }) }),
    /* @__PURE__ */ a("tbody", { children: groups.map((group) => {
      const games = rows.filter((row) => groupsOf(row).includes(group));
      return /* @__PURE__ */ a("tr", { style: { "--won": wins(games) / games.length }, children: [
        /* @__PURE__ */ a("th", { scope: "row", children: /* @__PURE__ */ a("span", { children: [
          mark?.(group),
          words(group)
        ] }) }),
        /* @__PURE__ */ a("td", { children: games.length }),
        /* @__PURE__ */ a("td", { children: wins(games) }),
        /* @__PURE__ */ a("td", { class: "hint", children: percent(wins(games) / games.length) })
      ] });
    }) })
  ] });
}
function History({ game, page }) {
  const [rows, setRows] = s([]);
  const [open2, setOpen] = s(false);
  const refresh = () => void finished(game).then(setRows, complainOf);
  y(refresh, []);
  if (!rows.length) return null;
  const own = rows.filter(isOwn);
  const title = (row) => /* @__PURE__ */ a("span", { class: row.result === "won" ? "won" : "", children: [
    t(`${game}-ending`, { result: String(row.result) }),
    !isOwn(row) && /* @__PURE__ */ a("small", { class: "hint", children: [
      " (",
      t("history-not-counted"),
      ")"
    ] })
  ] });
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Button, { kind: "quiet", icon: "list", onClick: () => setOpen(true), children: t("history") }),
    open2 && /* @__PURE__ */ a(Dialog, { title: `${t("history")}: ${name(game)}`, kind: "widest reading", onClose: () => setOpen(false), children: /* @__PURE__ */ a("div", { class: "history", children: [
      /* @__PURE__ */ a("section", { children: [
        /* @__PURE__ */ a("div", { class: "record", children: [
          /* @__PURE__ */ a(Cover, { game }),
          /* @__PURE__ */ a("p", { children: t("history-total", { won: wins(own), played: own.length }) })
        ] }),
        own.length < rows.length && /* @__PURE__ */ a("p", { class: "hint", children: t("history-what-counts") }),
        /* @__PURE__ */ a(
          Results,
          {
            caption: t("history-difficulty"),
            rows: own,
            groupsOf: (row) => [
              row.summary && page.difficulty({ ...row, summary: row.summary }) || t("history-prepared")
            ],
            words: String
          }
        ),
        /* @__PURE__ */ a(
          Results,
          {
            caption: t("history-role"),
            rows: own,
            groupsOf: (row) => row.summary?.roles.filter((role) => hasWords(`name-${role}`)) ?? [],
            words: (role) => name(role),
            mark: (role) => /* @__PURE__ */ a(page.Badge, { of: role })
          }
        )
      ] }),
      /* @__PURE__ */ a("section", { children: /* @__PURE__ */ a(TableList, { rows, title, onRemoved: refresh }) })
    ] }) })
  ] });
}

// web/start/resume-list.tsx
async function unfinished() {
  await adoptOwned();
  const tables = await lookUp(knownTables().slice(0, MOST_LISTED));
  const rows = await asRows(tables.filter((each) => !each.result));
  return rows.filter((row) => !(row.page.lesson.isAt(row) && row.page.lesson.kept.value.done));
}
function ResumeList() {
  const [rows, setRows] = s([]);
  const refresh = () => void unfinished().then(setRows, complainOf);
  y(refresh, []);
  if (!rows.length) return null;
  const title = (row) => row.page.lesson.isAt(row) ? t("lesson-title", { game: row.game }) : listed(row.names.filter(Boolean)) || name(row.game);
  return /* @__PURE__ */ a("section", { class: "panel resume", children: [
    /* @__PURE__ */ a("h2", { children: t("resume") }),
    /* @__PURE__ */ a(TableList, { rows, title, pictured: true, onRemoved: refresh })
  ] });
}

// web/start/start-page.tsx
var ALWAYS_IN_SIGHT = 2;
var lastOptions = preference("options", {});
function StartLayout({ page, children }) {
  return /* @__PURE__ */ a("div", { class: "start-layout", children: [
    /* @__PURE__ */ a("div", { class: "backdrop", "aria-hidden": "true", children: /* @__PURE__ */ a(page.Backdrop, {}) }),
    children,
    /* @__PURE__ */ a("footer", { children: [
      /* @__PURE__ */ a(LanguageSwitch, {}),
      /* @__PURE__ */ a("p", { children: [
        t("unofficial"),
        " ",
        /* @__PURE__ */ a("a", { href: staticFile("LICENSES.txt"), children: t("licences") })
      ] })
    ] })
  ] });
}
function StartPage({
  kind,
  page,
  onChoose
}) {
  const options = consistent(kind, { ...defaults(kind), ...lastOptions.value[kind.id] });
  const [seed, setSeed] = s("");
  const [reading, setReading] = s(false);
  const [boxing, setBoxing] = s(false);
  const bots = botsAmong(seatsFor(options.players));
  const [failure, setFailure] = s(null);
  const begin = (path, body) => open(path, body).then(go, (error) => setFailure({ reason: reasonFor(error) }));
  const play = () => begin(`tables?consent=1&bots=${bots}`, JSON.stringify({ game: kind.id, options, seed: seed.trim() || null }));
  const invite = () => {
    const proposed = { ...options, ...proposals(kind, page, options, "") };
    begin("lobbies", JSON.stringify({ game: kind.id, options: proposed, name: myName.value }));
  };
  const openRecord = uploading(async (content, file) => {
    try {
      go(await open("tables?consent=1", content));
    } catch (error) {
      const reason = reasonFor(error);
      if (reason.key !== "campaign-not-record") return setFailure({ file, reason });
      await open("campaign-files", content).then(
        (id) => go(id, CAMPAIGNS),
        (error2) => setFailure({ file, reason: reasonFor(error2) })
      );
    }
  });
  const set = (option, value) => {
    noteChosen(kind, option);
    lastOptions.value = { ...lastOptions.value, [kind.id]: { ...options, [option]: value } };
  };
  const fields = kind.options.map(
    (option) => option.kind === "one-each" ? /* @__PURE__ */ a("fieldset", { class: "field", children: [
      /* @__PURE__ */ a("legend", { children: t(`${kind.id}-option-${option.name}`) }),
      /* @__PURE__ */ a("div", { class: "seat-choices", children: seatsFor(options.players).map((seat) => /* @__PURE__ */ a(
        SeatChoice,
        {
          kind,
          page,
          option,
          options,
          seat,
          onChange: (_, all) => set(option.name, all)
        }
      )) })
    ] }) : /* @__PURE__ */ a(
      OptionField,
      {
        kind,
        option,
        options,
        onChange: (value) => set(option.name, value)
      }
    )
  );
  return /* @__PURE__ */ a(StartLayout, { page, children: [
    /* @__PURE__ */ a("main", { class: "start", children: [
      /* @__PURE__ */ a("header", { children: [
        /* @__PURE__ */ a("h1", { children: [
          /* @__PURE__ */ a("img", { src: ICON, alt: "" }),
          "Four Cures"
        ] }),
        /* @__PURE__ */ a("p", { children: t("welcome") })
      ] }),
      /* @__PURE__ */ a(GameChooser, { chosen: kind.id, onChoose }),
      /* @__PURE__ */ a("p", { class: "tagline", children: t(`${kind.id}-tagline`) }),
      /* @__PURE__ */ a(LessonOffer, { lesson: page.lesson }),
      /* @__PURE__ */ a("section", { class: "setting-up", children: [
        /* @__PURE__ */ a("div", { class: "panel new-game", children: [
          fields.slice(0, ALWAYS_IN_SIGHT),
          /* @__PURE__ */ a(BotSeats, { seats: seatsFor(options.players) }),
          /* @__PURE__ */ a("details", { children: [
            /* @__PURE__ */ a("summary", { children: t("more-options") }),
            fields.slice(ALWAYS_IN_SIGHT),
            kind.options.filter((option) => option.or_file).map((option) => /* @__PURE__ */ a(
              OwnFile,
              {
                kind,
                option,
                options,
                onChange: (value) => set(option.name, value)
              }
            )),
            /* @__PURE__ */ a("label", { class: "field", children: [
              /* @__PURE__ */ a("span", { children: t("seed") }),
              /* @__PURE__ */ a(
                "input",
                {
                  inputmode: "numeric",
                  maxlength: 19,
                  value: seed,
                  placeholder: t("seed-fresh"),
                  onInput: (event) => setSeed(typed(event))
                }
              ),
              /* @__PURE__ */ a("span", { class: "hint", children: t("seed-hint") })
            ] })
          ] }),
          /* @__PURE__ */ a("div", { class: "ways", children: [
            /* @__PURE__ */ a(Button, { kind: "primary large", onClick: play, children: [
              t("play-now"),
              /* @__PURE__ */ a("small", { children: t("play-now-hint", { bots: bots.length }) })
            ] }),
            /* @__PURE__ */ a(Button, { kind: "large", onClick: invite, children: [
              t("play-with-friends"),
              /* @__PURE__ */ a("small", { children: t("play-with-friends-hint") })
            ] })
          ] })
        ] }),
        /* @__PURE__ */ a("div", { class: "buttons left", children: [
          /* @__PURE__ */ a(Button, { kind: "quiet", icon: "help", onClick: () => setReading(true), children: t("how-to-play") }),
          kind.box && /* @__PURE__ */ a(Button, { kind: "quiet", icon: "box", onClick: () => setBoxing(true), children: t("beside-the-box") }),
          kind.tracker && /* @__PURE__ */ a(Button, { kind: "quiet", icon: "percent", onClick: () => go(kind.id, ODDS), children: t("tracker") }),
          /* @__PURE__ */ a("label", { class: "button quiet", children: [
            /* @__PURE__ */ a(Icon, { of: "upload" }),
            /* @__PURE__ */ a("span", { children: t("open-record") }),
            /* @__PURE__ */ a("input", { class: "unseen", type: "file", onChange: openRecord })
          ] }),
          /* @__PURE__ */ a(History, { game: kind.id, page }, kind.id)
        ] }),
        failure && /* @__PURE__ */ a(
          "p",
          {
            class: "failure",
            role: "alert",
            ref: (shown2) => shown2?.scrollIntoView({ block: "nearest" }),
            children: [
              /* @__PURE__ */ a("strong", { children: failure.file ? t("cannot-open", { file: failure.file }) : t("cannot-start") }),
              sentence(failure.reason)
            ]
          }
        )
      ] }),
      /* @__PURE__ */ a("div", { class: "beside", children: [
        /* @__PURE__ */ a(CampaignList, { kind, options }),
        /* @__PURE__ */ a(ResumeList, {})
      ] })
    ] }),
    boxing && page.box && /* @__PURE__ */ a(BoxSetUp, { kind, box: page.box, options, onClose: () => setBoxing(false), children: fields.filter(
      (_, n) => kind.options[n].kind !== "one-each" && !page.box?.ignores.includes(kind.options[n].name)
    ) }),
    /* @__PURE__ */ a(OfferedDeal, {}),
    reading && /* @__PURE__ */ a(RulesDialog, { page, options, onClose: () => setReading(false) })
  ] });
}

// web/start/lobby.tsx
function Lobby({ session }) {
  const { page, state } = session;
  const { you, options, seats, rights } = state;
  const kind = kindOf(state.game);
  const open2 = Object.values(seats).filter((seat) => seat.open).length;
  const configure = (option, value) => {
    noteChosen(kind, option);
    const changed = { ...options, [option]: value };
    session.send("configure", { options: consistent(kind, { ...changed, ...proposals(kind, page, changed, option) }) });
  };
  const choicesOf = (seat) => kind.options.filter((option) => option.kind === "one-each").map((option) => /* @__PURE__ */ a(
    SeatChoice,
    {
      kind,
      page,
      option,
      options,
      seat,
      disabled: !rights.in_charge && !session.isMine(seat),
      onChange: (choice) => session.send("choose", { seat, option: option.name, choice })
    }
  ));
  return /* @__PURE__ */ a(StartLayout, { page, children: /* @__PURE__ */ a("main", { class: "lobby", children: [
    /* @__PURE__ */ a("header", { children: [
      /* @__PURE__ */ a("a", { class: "home", ...link(), children: /* @__PURE__ */ a("img", { src: ICON, alt: t("start-page") }) }),
      /* @__PURE__ */ a("h1", { children: t("lobby-title", { game: kind.id }) }),
      /* @__PURE__ */ a(Cover, { game: kind.id })
    ] }),
    /* @__PURE__ */ a("section", { class: "panel players", children: [
      /* @__PURE__ */ a("h2", { children: t("players") }),
      you.invited && !you.seats.length && /* @__PURE__ */ a(NameField, { session }),
      /* @__PURE__ */ a(SeatList, { session, extra: choicesOf }),
      /* @__PURE__ */ a("p", { class: "hint", role: "status", children: open2 ? t("seats-left", { open: open2 }) : t("all-seated", { host: String(rights.in_charge) }) }),
      rights.in_charge && !you.host && /* @__PURE__ */ a("p", { class: "hint", children: t("in-charge") }),
      /* @__PURE__ */ a(Waiting, { session }),
      rights.in_charge && /* @__PURE__ */ a(
        Button,
        {
          kind: "primary large",
          why: open2 ? t("seats-left", { open: open2 }) : "",
          onClick: () => session.send("start"),
          children: t("start-game")
        }
      )
    ] }),
    /* @__PURE__ */ a("section", { class: "panel inviting", children: [
      /* @__PURE__ */ a("h2", { children: t("invite") }),
      /* @__PURE__ */ a(TableInvitation, { session }),
      /* @__PURE__ */ a("h2", { children: t("chat") }),
      /* @__PURE__ */ a(Log, { session })
    ] }),
    /* @__PURE__ */ a("section", { class: "panel choosing", children: [
      /* @__PURE__ */ a("h2", { children: rights.in_charge ? t("options") : t("options-by-host") }),
      kind.options.filter((option) => option.kind !== "one-each").map((option) => /* @__PURE__ */ a(
        OptionField,
        {
          kind,
          option,
          options,
          disabled: !rights.in_charge,
          onChange: (value) => configure(option.name, value)
        }
      )),
      /* @__PURE__ */ a(SharingSettings, { session })
    ] })
  ] }) });
}

// web/table/people/questions.tsx
function Questions({ session }) {
  const { request, claims, result } = session.state;
  const claim = claims.find((each) => !each.yours);
  if (request?.waiting.some((seat) => session.isMine(seat))) return /* @__PURE__ */ a(ConsentDialog, { session });
  if (result) return null;
  if (isNudged(session.state)) return /* @__PURE__ */ a(NudgeQuestion, { session });
  return claim && session.hasASay ? /* @__PURE__ */ a(ClaimQuestion, { session, claim }, claim.number) : null;
}
function ClaimQuestion({ session, claim }) {
  const { seats, rights } = session.state;
  const { seat, number } = claim;
  const here = !seats[seat].bot && ["online", "nudged"].includes(statusOf(seats[seat]));
  const inUse = here && !rights.hand_on.includes(seat);
  const answer = (agree) => () => session.send("admit", { claim: number, agree });
  return /* @__PURE__ */ a(Question, { title: t("claims-seat", { name: claim.name || t("someone") }), children: [
    /* @__PURE__ */ a("p", { children: t("claims-which", { title: session.titleOf(seat), holder: seats[seat].bot ? "bot" : "person" }) }),
    inUse && /* @__PURE__ */ a("p", { class: "hint", children: t("claim-in-use", { seat }) }),
    /* @__PURE__ */ a("div", { class: "buttons", children: [
      inUse && /* @__PURE__ */ a(NudgeButton, { session, seat }),
      /* @__PURE__ */ a(Button, { onClick: answer(false), children: t("decline") }),
      /* @__PURE__ */ a(Button, { kind: "primary", icon: "check", why: inUse ? t("claim-in-use", { seat }) : "", onClick: answer(true), children: t("let-in") })
    ] })
  ] });
}

// web/net/connection.ts
var FIRST_WAIT = 200;
var LONGEST_WAIT = 3e3;
var HEARTBEAT = 1e4;
var CLOSED_ON_PURPOSE = 1e3;
var QUICK_BEAT = 1e3;
var MISSED_AFTER_SECONDS = 3;
var OFFLINE = { type: "reply", id: null, status: 0, message: { key: "not-connected", args: {} } };
var Connection = class {
  online = y2(false);
  /** Why the server last turned us away. */
  turnedAway = y2(null);
  #socket;
  #unanswered = /* @__PURE__ */ new Map();
  #sent = 0;
  #failures = 0;
  #heard = true;
  #retry = 0;
  /** Counts attempts to connect, so that a probe that answers late is ignored. */
  #attempt = 0;
  #heartbeat;
  #quickBeat = 0;
  #ended = new AbortController();
  #table;
  #hello;
  #receive;
  constructor(table, hello, receive) {
    this.#table = table;
    this.#hello = hello;
    this.#receive = receive;
    this.#heartbeat = setInterval(() => this.#checkHeartbeat(), HEARTBEAT);
    const hurry = () => !this.online.peek() && !document.hidden && this.#reconnect();
    addEventListener("online", hurry, { signal: this.#ended.signal });
    document.addEventListener("visibilitychange", hurry, { signal: this.#ended.signal });
    this.#open();
  }
  /** Resolves once the server has answered, or the connection is lost. */
  send(type, ...[body]) {
    if (!this.online.peek()) return Promise.resolve(OFFLINE);
    const id = ++this.#sent;
    this.#socket?.send(JSON.stringify({ type, id, ...body }));
    return new Promise((resolve) => this.#unanswered.set(id, resolve));
  }
  /** While sand may be running, the server must learn within seconds that this device has lost the network. */
  beatQuickly(wanted) {
    if (wanted === Boolean(this.#quickBeat) || this.#ended.signal.aborted) return;
    clearInterval(this.#quickBeat);
    this.#quickBeat = wanted ? setInterval(() => this.#ping(), QUICK_BEAT) : 0;
    this.#ping();
  }
  #ping() {
    this.send("ping", this.#quickBeat ? { again_within: MISSED_AFTER_SECONDS } : {});
  }
  close() {
    this.#ended.abort();
    clearInterval(this.#quickBeat);
    clearInterval(this.#heartbeat);
    this.#drop();
  }
  #open() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${ROOT}api/tables/${this.#table}/socket`);
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify(this.#hello()));
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#retryLater();
  }
  #retryLater() {
    this.#drop();
    this.#retry = setTimeout(() => this.#reconnect(), Math.min(FIRST_WAIT * 2 ** this.#failures++, LONGEST_WAIT));
  }
  /** Firefox delays each new socket by up to a minute after several have failed, so HTTP must answer first. */
  async #reconnect() {
    this.#drop();
    this.#heard = true;
    const attempt = this.#attempt;
    const answered = await get("games").then(
      () => true,
      () => false
    );
    if (attempt !== this.#attempt) return;
    if (answered) this.#open();
    else this.#retryLater();
  }
  #drop() {
    this.#attempt++;
    clearTimeout(this.#retry);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close(CLOSED_ON_PURPOSE);
    }
    this.#socket = void 0;
    this.online.value = false;
    for (const resolve of this.#unanswered.values()) resolve(OFFLINE);
    this.#unanswered.clear();
  }
  #hear(message) {
    this.#heard = true;
    if (message.type === "closed") {
      this.turnedAway.value = message;
      if (message.status === 404) this.close();
    } else if (message.type === "reply") {
      this.#unanswered.get(message.id)?.(message);
      this.#unanswered.delete(message.id);
    } else {
      this.#failures = 0;
      this.turnedAway.value = null;
      this.online.value = true;
      this.#receive(message);
    }
  }
  /** A socket can look open long after the network has gone, and only silence shows it. */
  #checkHeartbeat() {
    if (!this.#heard) return this.#reconnect();
    this.#heard = false;
    this.#ping();
  }
};

// web/table/session.ts
var POINTING_LASTS = 12e3;
var Session = class {
  id;
  connection;
  playback = new Playback();
  /** The newest state, which the page may not have caught up with yet. */
  latest = y2(null);
  pointing = y2(null);
  /** Which of the shell's dialogs is open. */
  dialog = y2("");
  /** Where the rules were last asked to open. */
  topic = "";
  /** On a shared device, the seats whose hidden cards have been turned up for now. */
  peeked = y2([]);
  coach = new Coach(this);
  favours = new Favours(this);
  /** Set while the map is asking for a city. */
  picking = y2(null);
  drawing = new Drawing(this);
  review = y2(null);
  page = {};
  /** The seat of ours that is in play: on a shared device, only its secrets are on show. */
  active = p(() => {
    const { you, waiting, moment } = this.state;
    const deciding = moment ? void 0 : waiting.find((seat) => you.seats.includes(seat));
    this.#lastActive = deciding ?? (you.seats.includes(this.#lastActive) ? this.#lastActive : you.seats[0]);
    return this.#lastActive;
  });
  heardAt = 0;
  #lastActive = "";
  #logLength = 0;
  #sending = false;
  /** How many moves were sent together, by the number of moves that stood after them. */
  #routes = /* @__PURE__ */ new Map();
  #fading = 0;
  constructor(id) {
    this.id = id;
    const tokens = () => tokensOf(id).map(([, token]) => token);
    const hello = () => ({
      tokens: tokens(),
      name: myName.peek(),
      log_from: this.#logLength,
      paced: true,
      legal_data: true
    });
    this.connection = new Connection(id, hello, (message) => this.#receive(message));
    seatNamer.value = (seat) => this.nameOf(seat);
    keepTokens(id, []);
  }
  close() {
    this.connection.close();
    this.playback.skip();
  }
  /** The state on show. Nothing that reads it is drawn before the first one arrives. */
  get state() {
    return this.playback.state.value;
  }
  /** The game as it is drawn. */
  get view() {
    return this.review.value?.step.view ?? this.playback.view.value;
  }
  /** Turns to draw on the board: a hint or a bot's next turn; or in a review, what was played beside what the bot would have. */
  get sketches() {
    const better = this.review.value?.better;
    const [played, plan] = [better?.played_data, (better ?? this.coach.hint ?? this.favours.nextTurn)?.plan_data];
    return Object.entries({ played, plan }).flatMap(([kind, moves]) => moves ? [{ kind, moves }] : []);
  }
  headsTurn = (effect) => this.page.present(effect).style === "heading";
  /** What a bot has said last in this turn, or "". */
  intentOf(seat) {
    const last = this.playback.log.value.findLast(
      (entry) => entry.kind === "intent" ? entry.seat === seat : entry.kind === "move" && entry.effects.some(this.headsTurn)
    );
    return last?.kind === "intent" ? say(last.message) : "";
  }
  /** The sand as the server told it at `heardAt`. */
  get timer() {
    return this.latest.value?.timer ?? null;
  }
  get busy() {
    return this.playback.scene.value.length > 0;
  }
  /** Whether any person but this device's is, or could be, at the table. */
  get hasCompany() {
    const { you, seats, spectators } = this.state;
    return spectators.length > 0 || Object.values(seats).filter((seat) => !seat.bot).length > you.seats.length;
  }
  openRules(topic = "") {
    this.topic = topic;
    this.dialog.value = "rules";
  }
  isMine(seat) {
    return this.state.you.seats.includes(seat);
  }
  showsSecretsOf(seat) {
    if (this.review.value) return true;
    return this.isMine(seat) && (seat === this.active.value || this.peeked.value.includes(seat));
  }
  /** Whether an effect may be on show now. */
  shows = (effect) => effect.seen_by?.some((seat) => this.showsSecretsOf(seat)) ?? true;
  /** Whether this device plays a seat, or is the host's. */
  get hasASay() {
    return this.state.you.host || this.state.you.seats.length > 0;
  }
  /** A seat's role, or its number while it has none of its own: in a lobby, or before the roles are chosen. */
  titleOf(seat) {
    const { view, seats } = this.state;
    const roleOf = (each) => view && this.page.roleOf(view, each);
    const role = roleOf(seat);
    const isOwn2 = role && Object.keys(seats).every((other) => other === seat || roleOf(other) !== role);
    return isOwn2 ? name(role) : t("seat-number", { number: seat.slice(1) });
  }
  /** `former` has the names that seats had at some earlier time. */
  nameOf(seat, former = {}) {
    const seats = this.playback.state.value?.seats;
    if (!seats?.[seat]) return seat;
    const names = Object.fromEntries(Object.entries(seats).map(([each, { name: name2 }]) => [each, name2]));
    return distinctName(seat, { ...names, ...former }, this.titleOf(seat));
  }
  /** A spectator is always called one, since they can give any name. */
  speakerName({ seat, name: name2 }, former = {}) {
    if (seat) return this.state.seats[seat] ? this.nameOf(seat, { ...former, [seat]: name2 }) : name2;
    return name2 ? t("spectator-named", { name: name2 }) : t("a-spectator");
  }
  /** Sends a command, and says why if it is refused. Returns the reply only if it is not. */
  async send(type, ...body) {
    const reply = await this.connection.send(type, ...body);
    if (!reply.message) return reply;
    complain(sentence(reply.message));
    return null;
  }
  /** A command that changes the game: one at a time, and only from the state that the player saw. */
  async act(type, ...[body]) {
    if (this.#sending) return;
    this.#sending = true;
    await this.send(type, { version: this.state.version, ...body });
    this.#sending = false;
  }
  async play(...moves) {
    this.coach.noteOwnMoves(moves);
    this.#routes.set(standingIn(this.playback.log.peek()).length + moves.length, moves.length);
    await (this.state.box && moves.length === 1 ? this.drawing.name(moves[0], []) : this.act("move", { moves }));
    this.coach.forgetOwnMoves();
  }
  /** Takes back the last move, or all the moves that were sent with it, as the legs of a route are. */
  undo() {
    const played = standingIn(this.playback.log.peek()).length;
    const steps = this.#routes.get(played) ?? 1;
    this.#routes.delete(played);
    return this.act("undo", { steps });
  }
  /** Takes an open seat, or asks for one that is taken. */
  async sit(seat, how = "sit") {
    const reply = await this.send(how, { seat, name: myName.peek() });
    if (reply) keepTokens(this.id, [["seat", reply.token]]);
    return Boolean(reply);
  }
  #receive(message) {
    if (message.type === "state") this.#update(message);
    if (message.type === "notice") toast(sentence(message.message));
    if (message.type === "pointing") {
      this.pointing.value = message;
      playSound("card");
      clearTimeout(this.#fading);
      this.#fading = setTimeout(() => this.pointing.value = null, POINTING_LASTS);
    }
  }
  async #update(state) {
    this.heardAt = performance.now();
    this.#logLength = state.log_from + state.log.length;
    if (state.invitation) keepTokens(this.id, [["invite", state.invitation]]);
    this.page = await pageOf(state.game);
    if (String(state.waiting) !== String(this.latest.peek()?.waiting)) this.peeked.value = [];
    ownSeat.value = state.you.seats.length === 1 ? state.you.seats[0] : "";
    this.connection.beatQuickly(Boolean(state.timer?.by_the_clock) && state.you.seats.length > 0);
    this.latest.value = state;
    this.playback.add(this.page, state);
  }
};

// web/table/table-page.tsx
function NoticePage({ children }) {
  return /* @__PURE__ */ a("main", { class: "notice-page", children: [
    /* @__PURE__ */ a("h1", { children: [
      /* @__PURE__ */ a("img", { src: ICON, alt: "" }),
      "Four Cures"
    ] }),
    /* @__PURE__ */ a("p", { role: "status", children }),
    /* @__PURE__ */ a("a", { class: "button", ...link(), children: t("start-page") })
  ] });
}
function TablePage({ id }) {
  const session = A(() => new Session(id), [id]);
  y(() => stopAll([callAttention(session), setPace(session), () => session.close()]), [session]);
  const { online, turnedAway } = session.connection;
  const state = session.playback.state.value;
  const why = turnedAway.value && sentence(turnedAway.value.message);
  if (!state || turnedAway.value?.status === 404) return /* @__PURE__ */ a(NoticePage, { children: why || t("connecting") });
  return /* @__PURE__ */ a($, { children: [
    state.view ? /* @__PURE__ */ a(Game, { session }) : /* @__PURE__ */ a(Lobby, { session }),
    state.view && /* @__PURE__ */ a(Waiting, { session }),
    /* @__PURE__ */ a(Questions, { session }),
    /* @__PURE__ */ a("p", { class: "offline", role: "status", children: !online.value && (why || t("reconnecting")) })
  ] });
}
function Game({ session }) {
  const { state, page, dialog } = session;
  const close = () => dialog.value = "";
  y(() => session.coach.watch(), []);
  y(() => session.favours.watch(), []);
  y(() => session.drawing.watch(), []);
  y(() => {
    if (!page.lesson.isAt(session)) page.lesson.offered.value = false;
  }, []);
  y(() => {
    session.review.value = null;
    if (state.result) dialog.value = "end";
  }, [state.result]);
  useOfferOfSeats(session);
  usePauseBehindDialogs(session);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(page.Table, { session }),
    /* @__PURE__ */ a(FavourDialog, { session }),
    dialog.value === "menu" && /* @__PURE__ */ a(MenuDialog, { session, onClose: close }),
    dialog.value === "rules" && /* @__PURE__ */ a(RulesDialog, { page, session, options: state.options, topic: session.topic, onClose: close }),
    dialog.value === "invite" && /* @__PURE__ */ a(InviteDialog, { session, onClose: close }),
    dialog.value === "join" && /* @__PURE__ */ a(JoinDialog, { session, onClose: close }),
    dialog.value === "correct" && /* @__PURE__ */ a(CorrectDialog, { session, onClose: close }),
    dialog.value === "end" && state.result && /* @__PURE__ */ a(EndScreen, { session, onClose: close }),
    dialog.value === "deal" && /* @__PURE__ */ a(ShareDealDialog, { session, onClose: () => dialog.value = "end" })
  ] });
}

// web/campaign/campaign-page.tsx
function Menu({ session, onRemove, onClose }) {
  const { id, game, host, reach } = session.state;
  const download = () => session.call("/file").then((file) => save(file, `fourcures-${game}-campaign.json`), complainOf);
  return /* @__PURE__ */ a(Dialog, { title: t("menu"), kind: "wide", onClose, children: [
    /* @__PURE__ */ a(LanguageSwitch, {}),
    host && /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a(Button, { icon: "download", onClick: download, children: t("campaign-export") }),
      /* @__PURE__ */ a("p", { class: "hint", children: t("campaign-export-hint") }),
      /* @__PURE__ */ a("details", { children: [
        /* @__PURE__ */ a("summary", { children: t("other-device") }),
        /* @__PURE__ */ a(Link, { reach, path: `/campaigns/${id}`, tokens: tokensOf(id), label: t("personal-link") })
      ] }),
      /* @__PURE__ */ a(Button, { icon: "trash", onClick: onRemove, children: t("campaign-remove") })
    ] })
  ] });
}
function CampaignPage({ id }) {
  const session = A(() => new CampaignSession(id), [id]);
  const [dialog, setDialog] = s("");
  y(() => session.watch(), [session]);
  const why = session.trouble.value && sentence(session.trouble.value);
  const Home2 = session.latest.value && session.page.campaign?.Home;
  if (!Home2) return /* @__PURE__ */ a(NoticePage, { children: why || t("connecting") });
  const { view, game, host, invitation, reach } = session.state;
  const close = () => setDialog("");
  const remove = () => session.call("", "DELETE").then(() => {
    forgetTable(id);
    go();
  }, complainOf);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("div", { class: "campaign", children: [
      /* @__PURE__ */ a("header", { children: [
        /* @__PURE__ */ a("a", { class: "home", ...link(), children: /* @__PURE__ */ a("img", { src: ICON, alt: t("start-page") }) }),
        /* @__PURE__ */ a("h1", { children: /* @__PURE__ */ a("bdi", { children: view.name || name(game) }) }),
        /* @__PURE__ */ a("nav", { class: "table-buttons", "aria-label": t("menu"), children: [
          /* @__PURE__ */ a(Button, { kind: "invite", icon: "people", label: t("invite"), onClick: () => setDialog("invite"), children: t("invite") }),
          /* @__PURE__ */ a(Button, { kind: "quiet", icon: "menu", label: t("menu"), onClick: () => setDialog("menu") })
        ] })
      ] }),
      /* @__PURE__ */ a(Home2, { session })
    ] }),
    /* @__PURE__ */ a("p", { class: "offline", role: "status", children: why }),
    dialog === "menu" && /* @__PURE__ */ a(Menu, { session, onRemove: () => setDialog("remove"), onClose: close }),
    dialog === "remove" && /* @__PURE__ */ a(Confirm, { title: t("campaign-remove"), yes: t("remove"), onYes: remove, onClose: close, children: t("campaign-remove-why") }),
    dialog === "invite" && /* @__PURE__ */ a(Dialog, { title: t("invite-title"), kind: "wide", onClose: close, children: [
      /* @__PURE__ */ a(Invitation, { invitation, reach, host, path: `/campaigns/${id}` }),
      /* @__PURE__ */ a("p", { class: "hint", children: t("campaign-invite-hint") })
    ] })
  ] });
}

// web/tracker/tracker.ts
var Tracker = class {
  game;
  told;
  tracking = y2(null);
  #queue = Promise.resolve();
  constructor(game, options) {
    this.game = game;
    this.told = preference(`tracker.${game}`, { options, player_cards: null, entries: [] });
  }
  /** Changes are made in the order of the taps, and one that the server refuses is not kept. */
  change(changed) {
    this.#queue = this.#queue.then(async () => {
      const told = { ...this.told.value, ...changed(this.told.value) };
      this.tracking.value = await post("odds", JSON.stringify({ game: this.game, ...told }));
      this.told.value = told;
    }).catch(complainOf);
  }
  enter(entry) {
    this.change(({ entries }) => ({ entries: [...entries, entry] }));
  }
  undo() {
    this.change(({ entries }) => ({ entries: entries.slice(0, -1) }));
  }
};

// web/tracker/tracker-page.tsx
var CHANGES = ["remove", "discard", "shuffle-in", "top"];
var LIKELY = 0.25;
var label = ({ card, city }) => card === city ? name(city) : t("tracker-spare-card", { city });
function pilesOf({ layers, discards, outside }, action) {
  const [last, any] = [layers.length - 1, CHANGES.includes(action)];
  const deck = layers.map((cards, n) => ({
    pile: last === 0 ? "deck" : n === 0 ? "top" : n === last ? "bottom" : "middle",
    cards,
    open: any || n === (action === "epidemic" ? last : 0)
  }));
  return [
    ...action === "epidemic" ? deck.slice(-1) : deck,
    { pile: "discards", cards: discards, open: any },
    { pile: "outside", cards: any && action !== "remove" ? outside : [], open: any }
  ].filter(({ cards }) => cards.length);
}
function SetUp({ tracker, part, onClose }) {
  const [kind, { options }] = [kindOf(tracker.game), tracker.told.value];
  const choose2 = (option, value) => tracker.change(() => ({ options: consistent(kind, { ...options, [option]: value }), player_cards: null }));
  const resize = (event) => {
    const cards = typed(event);
    tracker.change(() => ({ player_cards: cards ? Number(cards) : null }));
  };
  return /* @__PURE__ */ a(Dialog, { title: t("tracker-set-up"), onClose, children: [
    kind.options.filter((option) => part.options.includes(option.name)).map((option) => /* @__PURE__ */ a(OptionField, { kind, option, options, onChange: (value) => choose2(option.name, value) })),
    /* @__PURE__ */ a("label", { class: "field", children: [
      /* @__PURE__ */ a("span", { children: t("tracker-player-cards") }),
      /* @__PURE__ */ a("input", { type: "number", value: tracker.tracking.value?.player_cards, onChange: resize })
    ] }),
    /* @__PURE__ */ a("p", { class: "hint", children: t("tracker-player-cards-hint", { game: kind.id }) }),
    /* @__PURE__ */ a(LanguageSwitch, {}),
    /* @__PURE__ */ a(Button, { kind: "primary", onClick: onClose, children: t("done") })
  ] });
}
function Figures({ game, tracking }) {
  const { stage, epidemic, epidemics_left, to_turn, draws_left } = tracking;
  const drawing = stage === "draw" || epidemic > 0;
  return /* @__PURE__ */ a("dl", { "aria-live": "polite", children: [
    /* @__PURE__ */ a("div", { class: "epidemic-chance", children: [
      /* @__PURE__ */ a("dt", { children: [
        t("tracker-epidemic", { game }),
        " ",
        drawing ? t("tracker-in-next-draw", { stage }) : `(${t("tracker-epidemics-left", { number: epidemics_left })})`
      ] }),
      /* @__PURE__ */ a("dd", { children: drawing ? percent(epidemic) : "\u2013" })
    ] }),
    /* @__PURE__ */ a("div", { children: [
      /* @__PURE__ */ a("dt", { children: t("tracker-to-turn") }),
      /* @__PURE__ */ a("dd", { children: to_turn })
    ] }),
    /* @__PURE__ */ a("div", { children: [
      /* @__PURE__ */ a("dt", { children: t("tracker-draws-left") }),
      /* @__PURE__ */ a("dd", { children: draws_left })
    ] })
  ] });
}
function Decks({ game, part }) {
  const tracker = A(() => new Tracker(game, defaults(kindOf(game))), [game]);
  const [action, setAction] = s("draw");
  const [dialog, setDialog] = s(tracker.told.peek().entries.length ? "" : "set-up");
  y(() => tracker.change(() => ({})), [tracker]);
  const [tracking, { entries }] = [tracker.tracking.value, tracker.told.value];
  const close = () => setDialog("");
  const enter = (card) => {
    tracker.enter({ action, card });
    setAction("draw");
  };
  const startAgain = () => {
    tracker.change(() => ({ entries: [] }));
    setDialog("set-up");
  };
  const chooser = (each, words, kind) => /* @__PURE__ */ a(Button, { kind, "aria-pressed": action === each, onClick: () => setAction(action === each ? "draw" : each), children: words });
  const inOrder = (one, other) => one.suit.localeCompare(other.suit) || label(one).localeCompare(label(other), language());
  const prompt = action === "draw" && tracking?.stage !== "infect" ? tracking?.stage : action;
  return /* @__PURE__ */ a("main", { class: "tracker", children: [
    /* @__PURE__ */ a("header", { children: [
      /* @__PURE__ */ a(Button, { kind: "quiet", icon: "home", label: t("start-page"), onClick: () => go() }),
      /* @__PURE__ */ a("h1", { children: t("tracker-title") }),
      /* @__PURE__ */ a(Button, { kind: "quiet small", onClick: () => setDialog("set-up"), children: t("tracker-set-up") }),
      /* @__PURE__ */ a(Button, { kind: "quiet small", onClick: () => setDialog("again"), children: t("tracker-new-game") })
    ] }),
    /* @__PURE__ */ a("div", { class: "tracker-top", "data-repeats": true, children: [
      tracking && /* @__PURE__ */ a(Figures, { game, tracking }),
      /* @__PURE__ */ a("div", { class: "buttons left", children: [
        chooser("epidemic", t("tracker-epidemic", { game }), "striking"),
        /* @__PURE__ */ a(Button, { icon: "undo", why: entries.length ? "" : t("undo-nothing"), onClick: () => tracker.undo(), children: t("undo") })
      ] }),
      /* @__PURE__ */ a("p", { role: "status", children: prompt && t("tracker-prompt", { action: prompt }) })
    ] }),
    tracking && pilesOf(tracking, action).map(({ pile, cards, open: open2 }) => /* @__PURE__ */ a("section", { class: open2 ? "" : "shut", children: [
      /* @__PURE__ */ a("h2", { children: [
        t("tracker-pile", { pile }),
        " ",
        /* @__PURE__ */ a("span", { class: "hint", children: cards.length })
      ] }),
      /* @__PURE__ */ a("div", { class: "tracked-cards", children: cards.toSorted(inOrder).map((each) => /* @__PURE__ */ a(
        "button",
        {
          type: "button",
          class: each.chance >= LIKELY ? "likely" : "",
          "data-card": each.card,
          onClick: () => enter(each.card),
          children: [
            /* @__PURE__ */ a(part.Suit, { of: each.suit }),
            /* @__PURE__ */ a("span", { children: label(each) }),
            /* @__PURE__ */ a("b", { children: each.chance > 0 && percent(each.chance) })
          ]
        },
        each.card
      )) })
    ] })),
    /* @__PURE__ */ a("div", { class: "buttons left", children: [
      /* @__PURE__ */ a(Button, { kind: "small", onClick: () => tracker.enter({ action: "skip" }), children: t("tracker-action", { action: "skip" }) }),
      CHANGES.map((each) => chooser(each, t("tracker-action", { action: each }), "small"))
    ] }),
    /* @__PURE__ */ a("p", { class: "hint", children: t("tracker-explained") }),
    dialog === "set-up" && /* @__PURE__ */ a(SetUp, { tracker, part, onClose: close }),
    dialog === "again" && /* @__PURE__ */ a(Confirm, { title: t("tracker-new-game"), yes: t("box-start-again"), onYes: startAgain, onClose: close, children: t("box-start-again-why") })
  ] });
}
function TrackerPage({ id }) {
  const [part, setPart] = s();
  const known2 = kindOf(id)?.tracker;
  y(() => void (known2 && pageOf(id).then((page) => setPart(page.tracker))), [id]);
  if (!part) return /* @__PURE__ */ a(NoticePage, { children: t(known2 ? "connecting" : "no-odds") });
  return /* @__PURE__ */ a(Decks, { game: id, part });
}

// web/app/keyring.ts
var MOST_AT_FIRST = 25;
var restored = preference("keyring", false);
var sent = /* @__PURE__ */ new Map();
var sending = Promise.resolve();
var change = (body) => post("keyring", JSON.stringify(body));
var keeping = (id) => ({ id, tokens: tokensOf(id).map((token) => token.join("~")) });
var isId = (id) => /^[0-9a-f]{20}$/.test(id);
function backUp(id) {
  const entry = keeping(id);
  if (!isId(id) || sent.get(id) === String(entry.tokens)) return;
  sent.set(id, String(entry.tokens));
  sending = sending.then(() => change(entry.tokens.length ? { keep: [entry] } : { forget: [id] })).catch(() => sent.delete(id));
}
async function restore() {
  const { keys } = await change({ keep: knownTables().filter(isId).slice(0, MOST_AT_FIRST).map(keeping) });
  for (const [id, tokens] of Object.entries(keys).reverse())
    keepTokens(
      id,
      tokens.map((token) => token.split("~"))
    );
  restored.value = true;
}
async function openKeyring() {
  if (!restored.value) await restore().catch(() => {
  });
  tokenListeners.add(backUp);
}

// web/app/main.tsx
await Promise.all([loadLanguage(firstLanguage()), loadKinds(), openKeyring()]);
var chosen = preference("game", "");
var shown = y2(null);
async function choose(game) {
  const kind = kindOf(game) ?? kinds[0];
  chosen.value = kind.id;
  const page = await pageOf(kind.id);
  if (chosen.value === kind.id) shown.value = { kind, page };
}
function Home() {
  y(() => void choose(chosen.value), []);
  return shown.value && /* @__PURE__ */ a(StartPage, { ...shown.value, onChoose: choose });
}
function App() {
  const [Page, id] = tableId.value ? [TablePage, tableId.value] : campaignId.value ? [CampaignPage, campaignId.value] : trackedGame.value ? [TrackerPage, trackedGame.value] : [Home, ""];
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Page, { id }, visits.value),
    /* @__PURE__ */ a(Toasts, {})
  ] });
}
ignoreDoubleTaps();
var app = document.getElementById("app");
if (app) J(/* @__PURE__ */ a(App, {}), app);
