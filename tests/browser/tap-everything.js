// Runs before the page. It keeps the page's commands from the server, and taps one control after another.

const CONTROLS = "button:not(:disabled, [aria-disabled=true], [aria-disabled=true] *), [data-city], dialog .segments label";
const ELSEWHERE =
  "header.status, .rr-gauges, .rr-side, .map-tools, .rules-link, .coach, .log, .briefing, .rr-whose, form";
const played = new Set();

// A modal dialog restyles the whole page as it opens and closes, which would be most of this test's time.
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};

const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  const { type, id, moves } = JSON.parse(text);
  if ([undefined, "seen", "ping", "pause"].includes(type)) return send.call(this, text);
  for (const move of moves ?? []) played.add(move);
  const data = JSON.stringify({ type: "reply", id, status: 200 });
  queueMicrotask(() => this.dispatchEvent(new MessageEvent("message", { data })));
};

/** Those that could lead to the move. The ones that name a part of it are tapped sooner and more often. */
function controls(words) {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const place = (dialog ?? document.querySelector(".action-bar .prompt"))?.textContent.slice(0, 30);
  return [...(dialog ?? document).querySelectorAll(CONTROLS)].flatMap((element) => {
    const { city, card, action, answer } = element.dataset;
    const named = words.includes(city ?? card ?? action ?? answer ?? element.closest("[data-room]")?.dataset.room);
    const offered = element.matches(".offered, .primary, [aria-pressed]:not([data-card])");
    if (element.closest(ELSEWHERE) || !element.checkVisibility() || ((city || card) && !named && !dialog && !offered))
      return [];
    const paid = card && element.ariaPressed && named === (element.ariaPressed === "true");
    const key = `${place} ${element.ariaLabel} ${element.textContent} ${element.closest("[data-room]")?.dataset.room}`;
    return paid ? [] : [{ element, key, cost: named || element.ariaPressed ? 0.4 : offered && !city ? 0.6 : 1 }];
  });
}

/** `wanted` has the moves of each kind. Returns the first move of each kind of which none could be played. */
window.tapEverything = async (wanted, patience) => {
  const missed = [];
  for (const moves of wanted) {
    const spent = new Map();
    const done = () => moves.some((move) => played.has(move));
    for (let tap = 0; tap < patience && !done(); tap++) {
      const price = ({ key, cost }) => (spent.get(key) ?? 0) + cost;
      const [next] = controls([...moves[0].split(" "), "transfer", "more"]).sort(
        (one, other) => price(one) - price(other),
      );
      if (next) spent.set(next.key, price(next) + Math.abs(Math.sin(tap)) / 10); // unevenly, so that no cycle repeats
      next?.element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      // Waiting only for the page to update, and not to be painted, is many times faster.
      for (let turn = 0; turn < 10; turn++) await null;
      if (!next) await new Promise((resolve) => setTimeout(resolve, 50));
    }
    if (!done()) missed.push(moves[0]);
  }
  return missed;
};
