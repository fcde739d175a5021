// The rules in our own words. Only the parts in play are shown, so as to spoil none of a campaign's.

import { hasWords, name, t } from "../../app/words";
import type { View } from "../../net/generated/season0";
import type { Options } from "../../net/wire";
import { Key } from "./board/key";
import { Explained } from "./passport";

const TOPICS = [
  ["goal", "turn", "actions"],
  ["teams", "targets", "cover"],
  ["threats", "rulings"],
];
const PARTS = [
  "aliases",
  "action-tokens",
  "restrictions",
  "trials",
  "disease",
  "pursuit",
  "infiltration",
  "satellites",
];
const TEMPORARY_ALIASES = ["courier", "travel-agent", "recruiter", "architect"];

const paragraphs = (key: string) =>
  t(key)
    .split("\n")
    .map((line) => <p>{line}</p>);

/** `bare` leaves out the heading, and folds the rulings away. */
export function PartRules({ part, bare }: { part: string; bare?: boolean }) {
  const rulings = hasWords(`season0-rulings-${part}`) && t(`season0-rulings-${part}`);
  return (
    <>
      {!bare && <h3 data-topic={part}>{name(part)}</h3>} {paragraphs(`season0-rules-${part}`)}
      {rulings && !bare && (
        <p class="hint">
          {t("season0-our-rulings")} {rulings}
        </p>
      )}
      {rulings && bare && (
        <details>
          <summary>{t("season0-topic", { topic: "rulings" })}</summary>
          <p class="hint">{rulings}</p>
        </details>
      )}
    </>
  );
}

/** Before a shipped mission is dealt its parts are not known here, so all are offered, folded. */
export function Rules({ options: { mission }, view }: { options: Options; view?: View }) {
  const known = view?.parts ?? (mission as { parts?: string[] } | undefined)?.parts;
  const parts = known ?? [];
  const section = (topic: string) => (
    <>
      <h3 data-topic={topic}>{t("season0-topic", { topic })}</h3>
      {paragraphs(`season0-rules-${topic}-text`)}
    </>
  );
  return (
    <div class="rules">
      {TOPICS.map((topics) => (
        <section>{topics.map(section)}</section>
      ))}
      <section>
        <h3>{t("season0-topic", { topic: "key" })}</h3>
        <Key parts={parts} />
        {section("keys")}
        <h3>{t("season0-topic", { topic: "temporary" })}</h3>
        {TEMPORARY_ALIASES.map((alias) => (
          <Explained of={alias} />
        ))}
      </section>
      {parts.map((part) => (
        <section>
          <PartRules part={part} />
        </section>
      ))}
      {!known && (
        <section>
          <h3>{t("season0-topic", { topic: "parts" })}</h3>
          {PARTS.map((part) => (
            <details>
              <summary>{name(part)}</summary>
              <PartRules part={part} bare />
            </details>
          ))}
        </section>
      )}
    </div>
  );
}
