// A page of a passport.

import type { Children } from "../../app/types";
import { name, t } from "../../app/words";
import type { Alias, Player } from "../../net/generated/season0";
import { Picture, Shape } from "./pieces";
import { faceFor, Portrait } from "./portrait";

const SPACES = 10;

export const SPECIALISATIONS: Record<string, string> = { allied: "virology", neutral: "convoys", soviet: "purges" };

/** None while the player has a temporary alias. */
export const pageInUse = ({ passport, alias }: Player) => passport.find((page) => page.side === alias);

const placed = (thing: string, where?: string | null) => (where ? `${name(thing)} (${name(where)})` : name(thing));

/** All that counts on the page, for choosing between pages. */
export function pageInWords({ side, occupation, specialised, assets, liabilities, cover }: Alias) {
  const explained = (thing: string, where?: string | null) => `${placed(thing, where)}: ${t(`season0-about-${thing}`)}`;
  return [
    explained(occupation),
    ...(specialised ? [explained(SPECIALISATIONS[side])] : []),
    ...assets.map(({ kind, city }) => explained(kind, city)),
    ...liabilities.map(({ kind, where }) => explained(kind, where)),
    t("season0-cover-left", { scratched: cover.length }),
  ].join("\n");
}

/** A card or a sticker, and what it does. */
export function Explained({ of, where, kind = "" }: { of: string; where?: string | null; kind?: string }) {
  return (
    <p class={`s0-explained ${kind}`}>
      <strong>{placed(of, where)}.</strong> {t(`season0-about-${of}`)}
    </p>
  );
}

/** The foil peels off a space when it is first shown scratched. */
export function CoverTrack({ cover }: { cover: string[] }) {
  return (
    <span class="s0-cover" role="img" aria-label={t("season0-cover-left", { scratched: cover.length })}>
      {Array.from({ length: SPACES }, (_, n) => (
        <i class={cover[n] ?? "foil"}>{cover[n] && <Picture of={cover[n]} />}</i>
      ))}
    </span>
  );
}

export function PassportPage({ alias, inUse, children }: { alias: Alias; inUse?: boolean; children?: Children }) {
  const { side, occupation, burned, assets, liabilities } = alias;
  return (
    <article class={`s0-page s0-${side} ${inUse ? "in-use" : ""}`}>
      <header>
        <Shape side={side} />
        {t("season0-passport")} · {name(side)}
        {inUse && <b>{t("season0-in-use")}</b>}
      </header>
      <span class="s0-sealed-photograph">
        <Portrait looks={alias.portrait ?? faceFor(occupation)} />
        <Shape side={side} />
      </span>
      <div>
        {alias.name && (
          <p class="s0-signature">
            <small>{t("season0-passport-field", { field: "name" })}</small>
            <bdi>{alias.name}</bdi>
          </p>
        )}
        <small>{t("season0-passport-field", { field: "occupation" })}</small>
        <Explained of={occupation} />
      </div>
      {burned && <strong class="s0-stamp failed">{t("season0-burned")}</strong>}
      <footer>
        {alias.specialised && <Explained of={SPECIALISATIONS[side]} />}
        {assets.map(({ kind, city }) => (
          <Explained of={kind} where={city} kind="asset" />
        ))}
        {liabilities.map(({ kind, where }) => (
          <Explained of={kind} where={where} kind="liability" />
        ))}
        <small>{t("season0-passport-field", { field: "cover" })}</small>
        <CoverTrack cover={alias.cover} />
        {children}
      </footer>
    </article>
  );
}
