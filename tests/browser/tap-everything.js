// Runs before the page. It keeps the page's commands from the server, and taps one control after another.

const CONTROLS = "button:not(:disabled, [aria-disabled=true]), [data-city], .stack.treatable";
const ELSEWHERE = "header.status, .rr-gauges, .rr-side, .map-tools, .rules-link, .coach, .log, .briefing, .rr-whose, form";
const played = new Set();

const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  const { type, id, moves } = JSON.parse(text);
  if ([undefined, "seen", "ping", "pause"].includes(type)) return send.call(this, text);
  for (const move of moves ?? []) played.add(move);
  const data = JSON.stringify({ type: "reply", id, status: 200 });
  queueMicrotask(() => this.dispatchEvent(new MessageEvent("message", { data })));
};

function controls() {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const place = (dialog ?? document.querySelector(".action-bar .prompt"))?.textContent.slice(0, 30);
  return [...(dialog ?? document).querySelectorAll(CONTROLS)]
    .filter((each) => !each.closest(ELSEWHERE) && each.checkVisibility())
    .map((each) => {
      // Cities that look alike count as one control, since there are so many.
      const looks = each.dataset.city ? each.getAttribute("class").replace(/blue|yellow|black|red/, "") : null;
      const name = looks ?? `${each.getAttribute("aria-label")} ${each.textContent}`;
      return { element: each, key: `${place} ${name}`, weight: each.matches(".offered, .primary, .action") ? 0.3 : 1 };
    });
}

/** `wanted` has the moves of each kind. Returns the kinds of which none was played. */
window.tapEverything = async (wanted, taps) => {
  const tapped = new Map();
  const missing = () => Object.keys(wanted).filter((kind) => !wanted[kind].some((move) => played.has(move)));
  let seed = 1;
  for (let tap = 0; tap < taps && missing().length; tap++) {
    const scored = controls().map((each) => {
      seed = (seed * 48271) % 2147483647;
      return { ...each, score: (tapped.get(each.key) ?? 0) + (each.weight * seed) / 2147483647 };
    });
    const { element, key, weight } = scored.reduce((best, each) => (each.score < best.score ? each : best));
    tapped.set(key, (tapped.get(key) ?? 0) + weight * (element.ariaPressed ? 0.2 : 1));
    element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
  }
  return missing();
};
