// One live connection that comes back by itself after sleep, a lost network or a restart.

const SILENCE = 25_000;
const RETRY = 1_000;

// Each opens a connection that calls `heard(kind, html)` and `lost()`, and gives a way to close it.
function bySocket(path, heard, lost) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}/socket`);
  socket.onmessage = ({ data }) => heard(...JSON.parse(data));
  socket.onclose = lost;
  return () => ((socket.onmessage = socket.onclose = null), socket.close());
}

function byEventStream(path, heard, lost) {
  const source = new EventSource(`${path}/stream`);
  for (const kind of ["table", "odds", "beat", "gone"]) source.addEventListener(kind, ({ data }) => heard(kind, data && JSON.parse(data)));
  source.onerror = lost;
  return () => source.close();
}

export function follow(path, { update, odds, online }) {
  let way = bySocket;
  let close, timer, hasWorked;

  function heard(kind, html) {
    hasWorked = true;
    giveUpIn(SILENCE);
    online(true);
    if (kind === "table") update(html);
    if (kind === "odds") odds(html);
    if (kind === "gone") location.reload();
  }

  function giveUpIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(() => (hasWorked ? (online(false), restart()) : lost()), delay);
  }

  async function lost() {
    close();
    clearTimeout(timer);
    // Some proxies pass no WebSocket, and others hold an event stream back, so each is tried in turn.
    if (!hasWorked && way === bySocket) return (way = byEventStream), connect();
    online(false);
    timer = setTimeout(restart, RETRY);
    const page = await fetch(location.href).catch(() => null);
    // A proxy or a tunnel that is down may answer 404 too, but not with this header.
    if (page?.status === 404 && page.headers.has("cross-origin-resource-policy")) location.reload();
  }

  function connect() {
    close?.();
    clearTimeout(timer);
    hasWorked = false;
    // A browser allows few event streams to one server, so a page out of sight gives its up.
    if (document.hidden && way === byEventStream) return void (timer = setTimeout(restart, SILENCE));
    close = way(path, heard, lost);
    giveUpIn(way === bySocket ? 5 * RETRY : SILENCE);
  }

  function restart() {
    way = bySocket;
    connect();
  }

  // After sleep a connection may look open and be dead.
  document.addEventListener("visibilitychange", () => (document.hidden && way === bySocket ? null : restart()));
  addEventListener("online", restart);
  addEventListener("offline", () => (online(false), restart()));
  connect();
}
