// The start page: a new game, the games to resume, and opening a record.

import { useState } from "preact/hooks";
import { myName, preference } from "../app/memory";
import { CAMPAIGNS, go, ODDS } from "../app/router";
import type { Children, GamePage } from "../app/types";
import { sentence, t } from "../app/words";
import { BoxSetUp } from "../box/box-set-up";
import { CampaignList } from "../campaign/campaign-list";
import { LessonOffer } from "../coach/lesson";
import { ModeLinks } from "../modes/links";
import { ICON, staticFile } from "../net/addresses";
import { open } from "../net/api";
import type { ListedGame, MessageData } from "../net/generated/server";
import type { Options } from "../net/wire";
import { RulesDialog } from "../table/rules";
import { Button, LanguageSwitch, typed, uploading } from "../ui/controls";
import { Icon } from "../ui/icons";
import { reasonFor } from "../ui/toasts";
import { BotSeats, botsAmong } from "./bot-seats";
import { GameChooser } from "./covers";
import { OfferedDeal } from "./deal";
import { FetchMyGames, GuestNotice, mayStart } from "./guest";
import { History } from "./history";
import { Mixes } from "./mixes";
import { consistent, defaults, noteChosen, proposals, seatsFor } from "./options";
import { OptionField, OwnFile, SeatChoice } from "./options-form";
import { ResumeList } from "./resume-list";
import { YourTurn } from "./your-turn";

export const ALWAYS_IN_SIGHT = 2; // options; the rest are a click away

const lastOptions = preference("options", {} as Record<string, Options>);

export function StartLayout({ page, children }: { page: GamePage; children: Children }) {
  return (
    <div class="start-layout">
      <div class="backdrop" aria-hidden="true">
        <page.Backdrop />
      </div>
      {children}
      <footer>
        <LanguageSwitch />
        <p>
          {t("unofficial")} <a href={staticFile("LICENSES.txt")}>{t("licences")}</a>
        </p>
      </footer>
    </div>
  );
}

export function StartPage({
  kind,
  page,
  onChoose,
}: {
  kind: ListedGame;
  page: GamePage;
  onChoose: (game: string) => void;
}) {
  const options = consistent(kind, { ...defaults(kind), ...lastOptions.value[kind.id] });
  const [seed, setSeed] = useState("");
  const [reading, setReading] = useState(false);
  const [boxing, setBoxing] = useState(false);
  const bots = botsAmong(seatsFor(options.players));
  const [failure, setFailure] = useState<{ file?: string; reason: MessageData } | null>(null);

  const begin = (path: string, body: BodyInit) =>
    open(path, body).then(go, (error) => setFailure({ reason: reasonFor(error) }));
  const play = () =>
    begin(`tables?consent=1&bots=${bots}`, JSON.stringify({ game: kind.id, options, seed: seed.trim() || null }));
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
        (error) => setFailure({ file, reason: reasonFor(error) }),
      );
    }
  });

  const change = (changes: Options) => {
    for (const option of Object.keys(changes)) noteChosen(kind, option);
    lastOptions.value = { ...lastOptions.value, [kind.id]: { ...options, ...changes } };
  };
  const set = (option: string, value: unknown) => change({ [option]: value });
  const mixes = <Mixes kind={kind} options={options} onChange={change} />;
  const single = kind.options.filter((option) => option.kind !== "some-of");
  const fields = single.map((option) =>
    option.kind === "one-each" ? (
      <fieldset class="field">
        <legend>{t(`${kind.id}-option-${option.name}`)}</legend>
        <div class="seat-choices">
          {seatsFor(options.players).map((seat) => (
            <SeatChoice
              kind={kind}
              page={page}
              option={option}
              options={options}
              seat={seat}
              onChange={(_: string, all: string[]) => set(option.name, all)}
            />
          ))}
        </div>
      </fieldset>
    ) : (
      <OptionField
        kind={kind}
        option={option}
        options={options}
        onChange={(value: unknown) => set(option.name, value)}
      />
    ),
  );

  return (
    <StartLayout page={page}>
      <main class="start">
        <header>
          <h1>
            <img src={ICON} alt="" />
            Four Cures
          </h1>
          <p>{t("welcome")}</p>
          <YourTurn />
          <FetchMyGames />
        </header>
        <GameChooser chosen={kind.id} onChoose={onChoose} />
        <p class="tagline">{t(`${kind.id}-tagline`)}</p>
        {mayStart.value && <LessonOffer lesson={page.lesson} />}
        <section class="setting-up">
          {!mayStart.value && <GuestNotice />}
          <div class="panel new-game" hidden={!mayStart.value}>
            {fields.slice(0, ALWAYS_IN_SIGHT)}
            <BotSeats seats={seatsFor(options.players)} />
            {mixes}
            <details>
              <summary>{t("more-options")}</summary>
              {fields.slice(ALWAYS_IN_SIGHT)}
              {kind.options
                .filter((option) => option.or_file)
                .map((option) => (
                  <OwnFile
                    kind={kind}
                    option={option}
                    options={options}
                    onChange={(value: unknown) => set(option.name, value)}
                  />
                ))}
              <label class="field">
                <span>{t("seed")}</span>
                <input
                  inputmode="numeric"
                  maxlength={19}
                  value={seed}
                  placeholder={t("seed-fresh")}
                  onInput={(event: Event) => setSeed(typed(event))}
                />
                <span class="hint">{t("seed-hint")}</span>
              </label>
            </details>
            <div class="ways">
              <Button kind="primary large" onClick={play}>
                {t("play-now")}
                <small>{t("play-now-hint", { bots: bots.length })}</small>
              </Button>
              <Button kind="large" onClick={invite}>
                {t("play-with-friends")}
                <small>{t("play-with-friends-hint")}</small>
              </Button>
            </div>
          </div>
          <div class="buttons left">
            <Button kind="quiet" icon="help" onClick={() => setReading(true)}>
              {t("how-to-play")}
            </Button>
            {kind.box && mayStart.value && (
              <Button kind="quiet" icon="box" onClick={() => setBoxing(true)}>
                {t("beside-the-box")}
              </Button>
            )}
            {kind.tracker && mayStart.value && (
              <Button kind="quiet" icon="percent" onClick={() => go(kind.id, ODDS)}>
                {t("tracker")}
              </Button>
            )}
            <label class="button quiet" hidden={!mayStart.value}>
              <Icon of="upload" />
              <span>{t("open-record")}</span>
              <input class="unseen" type="file" onChange={openRecord} />
            </label>
            <History key={kind.id} game={kind.id} page={page} />
          </div>
          {failure && (
            <p
              class="failure"
              role="alert"
              ref={(shown: Element | null) => shown?.scrollIntoView({ block: "nearest" })}
            >
              <strong>{failure.file ? t("cannot-open", { file: failure.file }) : t("cannot-start")}</strong>
              {sentence(failure.reason)}
            </p>
          )}
        </section>
        <ModeLinks kind={kind} />
        <div class="beside">
          <CampaignList kind={kind} options={options} />
          <ResumeList />
        </div>
      </main>
      {boxing && page.box && (
        <BoxSetUp kind={kind} box={page.box} options={options} onClose={() => setBoxing(false)}>
          {fields.filter((_, n) => single[n].kind !== "one-each" && !page.box?.ignores.includes(single[n].name))}
          {mixes}
        </BoxSetUp>
      )}
      <OfferedDeal />
      {reading && <RulesDialog page={page} options={options} onClose={() => setReading(false)} />}
    </StartLayout>
  );
}
