// How strong a bot is, wherever one is seated.

import { preference } from "../../app/memory";
import { t } from "../../app/words";
import type { Strength } from "../../net/generated/server";
import { Segments } from "../../ui/controls";

const OFFERED: Strength[] = ["casual", "steady", "expert"];

export const isStrength = (word?: string): word is Strength => [...OFFERED, "random"].some((each) => each === word);

/** What a newly seated bot gets. Beside `steady`, a newcomer's own moves decide the game. */
export const usualStrength = preference<Strength>("strength", "steady");

export const strengthName = (strength: Strength) => t("strength-name", { strength });

export function StrengthChoice({
  label = t("strength"),
  value,
  onChange,
}: {
  label?: string;
  value: Strength;
  onChange?: (strength: Strength) => void;
}) {
  const choose = (strength: Strength) => {
    usualStrength.value = strength;
    onChange?.(strength);
  };
  return (
    <div class="strength">
      <Segments
        label={label}
        value={value}
        choices={OFFERED.map((strength) => [strength, strengthName(strength)])}
        onChange={choose}
      />
    </div>
  );
}
