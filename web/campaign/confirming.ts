import { useState } from "preact/hooks";
import type { CampaignSession } from "./campaign";

/** Whether a step's confirmation is open. It closes as soon as anyone changes the campaign, since it asked of the old one. */
export function useConfirming({ state: { version } }: CampaignSession) {
  const [askedAt, setAskedAt] = useState<number | null>(null);
  return [askedAt === version, (open: boolean) => setAskedAt(open ? version : null)] as const;
}
