// Answers go to the server one by one and in order. One that is not acknowledged is sent again until it is.

const RETRY_MS = 1500;
const TYPING_MS = 300;
const BUSY = [408, 429]; // a proxy's ways to say "later"
const waiting = [];
let sending = null;

const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

function report(text, kind = "") {
  Object.assign(document.getElementById("saving"), { textContent: text, className: `badge ${kind}`, hidden: false });
}

export function trouble(message) {
  Object.assign(document.getElementById("trouble"), { textContent: message, hidden: !message });
}

/** The reply as JSON, or null once a refusal has been shown. */
export async function ask(url, change) {
  const post = change && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(change) };
  for (let failed = false; ; failed = true) {
    try {
      const response = await fetch(url, { ...post, keepalive: Boolean(change), signal: AbortSignal.timeout(30_000) });
      if (response.status < 500 && !BUSY.includes(response.status)) {
        const reply = response.ok ? await response.json() : null;
        if (failed || !response.ok) trouble(response.ok ? "" : await response.text());
        return reply;
      }
    } catch {
      // A network error is handled like a server's error: the request is sent again.
    }
    if (change) report("Not saved yet", "warn");
    trouble("The server does not answer. Keep this page open: it tries again by itself.");
    await pause(RETRY_MS);
  }
}

async function send() {
  let refused = false;
  while (waiting.length) {
    if (waiting.length === 1 && waiting[0].typed) await pause(TYPING_MS);
    const { url, change, acknowledge } = waiting.shift();
    const reply = await ask(url, change);
    if (reply) acknowledge(reply);
    refused ||= !reply;
  }
  sending = null;
  report(...(refused ? ["Not saved", "bad"] : ["Saved", "good"]));
}

export function save(url, change, acknowledge) {
  const typed = typeof change.value === "string" && `${url} ${change.field} ${change.set}`;
  if (typed && waiting.at(-1)?.typed === typed) waiting.at(-1).change = change;
  else waiting.push({ url, change, acknowledge, typed });
  report("Saving…");
  sending ??= send();
}

export const allSaved = () => sending;

addEventListener("beforeunload", (event) => sending && event.preventDefault());
