// Shows notifications, and stands in when the server does not answer. It caches nothing, so no page is ever stale.

declare const self: ServiceWorkerGlobalScope;
/** The server puts these before the script, in the player's language. */
declare const WORDS: Record<string, string>;
/** The build puts `web/app/hand-over.ts` here. */
declare const HAND_OVER: string;

/** A proxy's or a tunnel's answers for a server that it cannot reach. */
const FIRST_GATEWAY_ERROR = 502;

const STYLE = `
  body { display: grid; place-content: center; justify-items: center; min-height: 90vh; padding: 0 20px;
         background: #0a1520; color: #e7eff7; font: 17px/1.45 system-ui, sans-serif; text-align: center }
  p { max-width: 26em; margin: 0 0 1em }
  a { padding: 10px 18px; border-radius: 10px; background: #5fe0c0; color: #04261f; text-decoration: none }`;

const addressOf = (path: string) => new URL(path, self.registration.scope).href;

function page(status: number, body: string, script = "") {
  const nonce = crypto.randomUUID();
  const html = `<!doctype html><html lang="${WORDS.language}"><meta name="viewport" content="width=device-width">
    <title>Four Cures</title><style nonce="${nonce}">${STYLE}</style><h1>Four Cures</h1>${body}
    <script nonce="${nonce}">${script}</script>`;
  const policy = `default-src 'nonce-${nonce}'; frame-ancestors 'none'`;
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy };
  return new Response(html, { status, headers });
}

async function open(request: Request) {
  if (request.url.split("#")[0] === addressOf("hand-over")) return page(200, `<p>${WORDS["handing-over"]}`, HAND_OVER);
  const response = await fetch(request).catch(() => null);
  if (response && response.status < FIRST_GATEWAY_ERROR) return response;
  return page(503, `<p>${WORDS.unreachable} ${WORDS.moved}<p><a href="">${WORDS.retry}</a>`);
}

async function show(url: string) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find((each) => each.url === url.split("#")[0]);
  await (tab ? tab.focus() : self.clients.openWindow(url));
}

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(open(event.request));
});

self.addEventListener("push", (event) => {
  const { title, body, table, url } = event.data?.json() ?? {};
  const options = { body, tag: table, renotify: true, icon: addressOf("static/icons/192.png"), data: addressOf(url) };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});

export {};
