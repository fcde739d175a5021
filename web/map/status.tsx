// The strip above a map, which is always in sight.

import { link } from "../app/router";
import type { Children } from "../app/types";
import { t } from "../app/words";
import { ICON } from "../net/addresses";
import { TableButtons } from "../table/menu";
import type { Session } from "../table/session";

export function Dial({
  kind,
  caption,
  spoken,
  urgent,
  onClick,
  children,
}: {
  kind: string;
  caption: string;
  spoken: string;
  urgent?: boolean;
  onClick: (event: Event) => void;
  children: Children;
}) {
  return (
    <button type="button" class={`gauge ${kind} ${urgent ? "urgent" : ""}`} onClick={onClick}>
      <span class="caption">{caption}</span>
      <span class="reading" aria-hidden="true">
        {children}
      </span>
      <span class="unseen">{spoken}</span>
    </button>
  );
}

export function StatusStrip({ session, children }: { session: Session; children: Children }) {
  return (
    <header class="status">
      <a class="home" {...link()}>
        <img src={ICON} alt={t("start-page")} />
      </a>
      <h1 class="unseen">Four Cures</h1>
      {children}
      <TableButtons session={session} />
    </header>
  );
}
