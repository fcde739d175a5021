// What the modes' pages and tables share.

import { useEffect, useState } from "preact/hooks";
import { pageOf } from "../app/games";
import { link } from "../app/router";
import type { Children, GamePage } from "../app/types";
import { name, sentence, t } from "../app/words";
import { ICON } from "../net/addresses";
import type { MessageData, ModeData } from "../net/generated/server";
import { StartLayout } from "../start/start-page";
import type { Session } from "../table/session";
import { NoticePage } from "../table/table-page";
import { Icon } from "../ui/icons";
import { reasonFor } from "../ui/toasts";
import { ICONS } from "./links";

export const modeOf = (session: Session) => session.state.mode as ModeData;

/** The answer once it has come, or why it did not. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, inputs: unknown[] = []) {
  const [outcome, setOutcome] = useState<{ answer?: Answer; trouble?: MessageData }>({});
  useEffect(() => {
    ask().then(
      (answer) => setOutcome({ answer }),
      (error) => setOutcome({ trouble: reasonFor(error) }),
    );
  }, inputs);
  return outcome;
}

export const Pending = ({ trouble }: { trouble?: MessageData | null }) => (
  <NoticePage>{trouble ? sentence(trouble) : t("connecting")}</NoticePage>
);

/** A mode's page. `children` gets the game's own parts. */
export function Frame({
  mode,
  game,
  about,
  children,
}: {
  mode: string;
  game: string;
  about: string;
  children: (page: GamePage) => Children;
}) {
  const { answer: page, trouble } = useAnswer(() => pageOf(game), [game]);
  if (!page) return <Pending trouble={trouble} />;
  return (
    <StartLayout page={page}>
      <main class={`mode-page mode-${mode}`}>
        <header>
          <a class="home" {...link()}>
            <img src={ICON} alt={t("start-page")} />
          </a>
          <h1>
            <Icon of={ICONS[mode]} />
            {t("mode-name", { mode })}
          </h1>
          <p>{about}</p>
        </header>
        {children(page)}
      </main>
    </StartLayout>
  );
}

export function Strip({ mode, children }: { mode: string; children: Children }) {
  return (
    <aside class={`mode-strip mode-${mode}`} aria-label={t("mode-name", { mode })}>
      <Icon of={ICONS[mode]} />
      {children}
    </aside>
  );
}

export function RoleName({ page, of, seat }: { page: GamePage; of: string; seat?: string }) {
  return (
    <span class="role-name">
      <page.Badge of={of} seat={seat} />
      {name(of)}
    </span>
  );
}
