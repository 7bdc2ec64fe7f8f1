// An evaluator's answers go to the server one by one and in order, through connection.js.
// Those that wait are also kept in the tab's storage, because a phone may discard a page and load it again.

const TIMEOUT_MS = 30_000;
const TYPING_MS = 300;
const STORED = `lexmap answers ${location.pathname}`;
const waiting = JSON.parse(sessionStorage.getItem(STORED)) ?? [];
let sending = null;
let refused = false;

const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
const store = () => sessionStorage.setItem(STORED, JSON.stringify(waiting));

function report(text, kind = "") {
  Object.assign(document.getElementById("saving"), { textContent: text, className: `badge ${kind}`, hidden: false });
}

/** The reply as JSON, or null once a refusal has been shown. */
export async function ask(url, change) {
  const post = change && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(change) };
  const onLate = () => change && report("Not saved yet", "warn");
  const response = await connection.send(url, { ...post, keepalive: Boolean(change) }, { step: Boolean(change), timeout: TIMEOUT_MS, onLate });
  if (response.ok) return response.json();
  refused ||= Boolean(change);
  connection.fail(refused ? "Not saved." : "This cannot be shown.", await connection.reason(response), ["Reload", () => location.reload()]);
  return null;
}

async function send() {
  while (waiting.length) {
    if (waiting.length === 1 && waiting[0].typed) await pause(TYPING_MS);
    const { url, change, acknowledge } = Object.assign(waiting[0], { sent: true });
    const reply = await ask(url, change);
    waiting.shift();
    store();
    if (reply) acknowledge?.(reply, !waiting.length && !refused);
  }
  sending = null;
  report(...(refused ? ["Not saved", "bad"] : ["Saved", "good"]));
}

/** `acknowledge` gets the reply, and whether all that the evaluator has done so far is saved. */
export function save(url, change, acknowledge) {
  const typed = typeof change.value === "string" && `${url} ${change.field} ${change.set}`;
  const last = waiting.at(-1);
  if (typed && last?.typed === typed && !last.sent) Object.assign(last, { change, acknowledge });
  else waiting.push({ url, change, acknowledge, typed });
  store();
  if (!sending) report("Saving…");
  sending ??= send();
}

export const allSaved = () => sending;

addEventListener("beforeunload", (event) => sending && event.preventDefault());
if (waiting.length) sending = send();
