import {
  Button,
  a,
  playSound,
  s,
  t,
  y
} from "./chunk-TMPIXY6Q.js";

// web/table/timer.tsx
var TICK = 200;
var LAST_SECONDS = 10;
function togglePause(session) {
  if (session.timer?.by_the_clock) session.send("pause", { paused: !session.timer.paused });
}
function usePauseBehindDialogs(session) {
  const dialog = session.dialog.value;
  const running = Boolean(session.timer?.running);
  const blind = dialog !== "" && session.state.waiting.some((seat) => session.isMine(seat));
  const pause = () => void (running && session.hasASay && session.send("pause", { paused: true }));
  y(() => void (blind && pause()), [blind, running]);
  y(() => void (dialog === "rules" && !blind && pause()), [dialog]);
}
function Hourglass({ share, running }) {
  const [above, below] = [16 * Math.sqrt(share), 16 * (1 - Math.sqrt(share))];
  return /* @__PURE__ */ a("svg", { class: "hourglass", viewBox: "-16 -23 32 46", "aria-hidden": "true", children: [
    /* @__PURE__ */ a("path", { class: "glass", d: "M-12-19C-12-7-2-5-2 0S-12 7-12 19h24C12 7 2 5 2 0S12-7 12-19z" }),
    /* @__PURE__ */ a(
      "path",
      {
        class: "sand",
        d: `M0 0l${-above * 0.65} ${-above}h${above * 1.3}zM-11 18h22l${-below * 0.65} ${-below}H${below * 0.65 - 11}z`
      }
    ),
    running && /* @__PURE__ */ a("path", { class: "stream", d: "M0 0V18" }),
    /* @__PURE__ */ a("path", { class: "frame", d: "M-13.5-20.5h27M-13.5 20.5h27" })
  ] });
}
function SandTimer({ session, full }) {
  const { timer } = session;
  const [, redraw] = s(0);
  const running = Boolean(timer?.running);
  y(() => {
    const ticking = running ? setInterval(() => redraw(performance.now()), TICK) : void 0;
    return () => clearInterval(ticking);
  }, [running]);
  const left = Math.max(
    0,
    (timer?.left ?? session.view.sand) - (running ? (performance.now() - session.heardAt) / 1e3 : 0)
  );
  const seconds = Math.ceil(left);
  y(() => void (running && seconds > 0 && seconds <= LAST_SECONDS && playSound("tick")), [seconds]);
  return /* @__PURE__ */ a("div", { class: `sand-timer ${seconds <= LAST_SECONDS ? "urgent" : ""}`, children: [
    /* @__PURE__ */ a(Hourglass, { share: left / full, running }),
    /* @__PURE__ */ a("i", { class: "sand-line", style: { scale: `${left / full} 1` } }),
    /* @__PURE__ */ a("b", { role: "timer", "aria-label": t("sand-left"), children: [
      Math.floor(seconds / 60),
      ":",
      String(seconds % 60).padStart(2, "0")
    ] }),
    timer && session.hasASay && (timer.by_the_clock ? /* @__PURE__ */ a(
      Button,
      {
        icon: "pause",
        label: t("pause"),
        "aria-pressed": Boolean(timer.paused),
        onClick: () => togglePause(session)
      }
    ) : /* @__PURE__ */ a(Button, { icon: "skip", label: t("skip-sand"), onClick: () => session.act("skip-sand") }))
  ] });
}
var isUnstarted = (session) => session.state.version === 0 && session.timer?.paused === "loaded";
function Ready({ session, about, children }) {
  return /* @__PURE__ */ a("div", { class: "ready", children: [
    /* @__PURE__ */ a("div", { children: [
      /* @__PURE__ */ a("h2", { children: t("paused", { why: "new" }) }),
      /* @__PURE__ */ a("p", { children: about })
    ] }),
    children,
    session.hasASay && /* @__PURE__ */ a(Button, { kind: "primary large", onClick: () => togglePause(session), children: t("start-timer") })
  ] });
}
function Paused({ session }) {
  if (!session.timer?.paused || isUnstarted(session)) return null;
  const { waiting, seats } = session.state;
  const away = waiting.find((seat) => !seats[seat].connected || seats[seat].absent);
  const why = session.timer.paused === "dropped" && !away ? "asked" : session.timer.paused;
  return /* @__PURE__ */ a("div", { class: "paused", children: [
    /* @__PURE__ */ a(Hourglass, { share: 0.5 }),
    /* @__PURE__ */ a("h2", { "aria-live": "polite", children: t("paused", { why }) }),
    session.hasASay && why !== "request" && /* @__PURE__ */ a(Button, { kind: "primary large", onClick: () => togglePause(session), children: t("resume-timer") })
  ] });
}

export {
  togglePause,
  usePauseBehindDialogs,
  SandTimer,
  isUnstarted,
  Ready,
  Paused
};
