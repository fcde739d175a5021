// What was said while the log was out of sight.

import { useEffect, useState } from "preact/hooks";
import { toast } from "../ui/toasts";
import { showsCatchUp } from "./days/catch-up";
import type { Session } from "./session";

/** How many lines are unread. On the screens that `hiddenOn` matches, each also shows for a moment unless the log is open. */
export function useUnreadChat(session: Session, logIsOpen: boolean, hiddenOn: string) {
  const said = session.playback.log.value.filter((entry) => entry.kind === "chat");
  const [read, setRead] = useState(said.length);
  useEffect(() => {
    const last = said.at(-1);
    if (logIsOpen || showsCatchUp(session) || !matchMedia(hiddenOn).matches) setRead(said.length);
    else if (last && said.length > read) toast(`${session.speakerName(last)}: ${last.text}`);
  }, [said.length]);
  useEffect(() => void (logIsOpen && setRead(said.length)), [logIsOpen]);
  return said.length - read;
}
