// How every page talks to the server: the explorer's callbacks and uploads, and an evaluator's answers.
//
// A request that gets no answer waits, and is sent again in its turn until it gets one. Meanwhile a banner at the top
// of the window says so. A *step* is a request that carries what a person did. It has an id, by which the server
// carries it out only once (explorer/repeats.py). `el` is from dom.js.
window.connection = (() => {
  const RETRY_MS = 1500;
  const SLOW_MS = 4000;
  const LATER = [408, 429, 502, 503, 504]; // a proxy's ways to say "later"
  const NO_ANSWER = "lexmap does not answer.";
  const plainFetch = window.fetch.bind(window);

  const unanswered = []; // in the order in which they were made
  let cause = ""; // why requests wait; empty while the server answers
  let failure = null; // the last thing that went wrong for good
  let resending = false;
  let banner;

  // The banner

  function message() {
    const steps = unanswered.filter((request) => request.step);
    if (cause && steps.length) {
      return ["warn", "Not saved yet.", `${cause} Keep this page open, and it saves by itself as soon as it can.`];
    }
    if (cause) return ["warn", "This page may be out of date.", cause];
    if (failure) return ["bad", failure.title, failure.text, failure.button];
    return steps.some((request) => request.late) ? ["warn", "Still waiting for lexmap.", "Keep this page open."] : [];
  }

  function show() {
    const [kind, title, text, button] = message();
    if (!title && !banner) return;
    banner ??= document.body.appendChild(el("div", { id: "connection", popover: "manual", role: "alert" }));
    if (banner.dataset.text !== `${title} ${text}`) {
      banner.dataset.text = `${title} ${text}`;
      const words = el("p", {}, el("strong", {}, title), " ", text);
      banner.replaceChildren(title ? el(`div.notice.spread.${kind}`, {}, words, button) : "");
    }
    // Showing the popover anew lifts it above any dialog that has opened since.
    banner.togglePopover?.(false);
    banner.togglePopover?.(Boolean(title));
  }

  /** Says that something failed and is not sent again. It stays until the button is pressed, or `recover` is called. */
  function fail(title, text, [label, onclick] = ["Close", recover]) {
    failure = { title, text, button: el("button.button.small", { type: "button", onclick }, label) };
    show();
  }

  function recover() {
    failure = null;
    show();
  }

  /** Why the server refused a request, in words for the user. */
  async function reason(response) {
    if (response.status === 413) return "That is more than the server accepts at one time.";
    if (response.headers.get("Content-Type")?.startsWith("text/plain")) return response.clone().text();
    return "Something went wrong. The terminal that runs lexmap has the details.";
  }

  // Sending

  /** Resolves with the whole answer, or with null if the request must be sent again. */
  async function attempt({ url, options, timeout }) {
    const signal = timeout ? AbortSignal.timeout(timeout) : options.signal;
    try {
      const response = await plainFetch(url, { ...options, signal });
      const body = await response.arrayBuffer();
      if (response.headers.has("Retry-After") && response.status === 403) cause = new TextDecoder().decode(body);
      else if (LATER.includes(response.status)) cause = NO_ANSWER;
      else return new Response(body.byteLength ? body : null, response);
    } catch {
      if (!options.signal?.aborted) cause = NO_ANSWER;
    }
    return null;
  }

  function settle(request, finish) {
    if (!unanswered.includes(request)) return;
    unanswered.splice(unanswered.indexOf(request), 1);
    clearTimeout(request.timer);
    if (!unanswered.some((other) => other.waiting)) cause = "";
    finish();
    show();
  }

  function markLate(request) {
    if (!request.late) request.onLate?.();
    request.late = true;
    show();
  }

  function wait(request) {
    if (!unanswered.includes(request)) return;
    const outdated = request.topic && unanswered.filter((other) => other.topic === request.topic).slice(0, -1);
    request.waiting = true;
    markLate(request);
    for (const other of outdated || []) settle(other, () => other.resolve(null));
    if (!resending) resend();
  }

  async function resend() {
    resending = true;
    const next = () => unanswered.find((request) => request.waiting);
    for (let answered = false; next(); ) {
      if (!answered) await new Promise((resume) => setTimeout(resume, RETRY_MS));
      const request = next();
      const response = request && (await attempt(request));
      answered = Boolean(response);
      if (answered) {
        cause = "";
        settle(request, () => request.resolve(response));
      }
      show();
    }
    [resending, cause] = [false, ""];
    show();
  }

  /**
   * Works like `fetch`, but does not fail when the server is away or the person's link has ended: it waits instead.
   *
   * - `step`: whether the request carries something that the person did.
   * - `topic`: of the requests that wait with the same topic, only the last is sent. The others resolve with null.
   * - `timeout`: the milliseconds after which an attempt counts as lost. There is none by default.
   * - `onLate`: called once if the request has to wait, or if a step is slow.
   */
  function send(url, options = {}, { step = false, topic, timeout, onLate } = {}) {
    if (step) {
      const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
      options = { ...options, headers: { ...options.headers, "Lexmap-Step": id } };
    }
    return new Promise((resolve, reject) => {
      const request = { url, options, step, topic, timeout, onLate, resolve };
      options.signal?.throwIfAborted();
      options.signal?.addEventListener("abort", () => settle(request, () => reject(options.signal.reason)));
      unanswered.push(request);
      if (step) request.timer = setTimeout(() => markLate(request), SLOW_MS);
      const mustQueue = cause || (step && unanswered.some((other) => other.step && other.waiting));
      if (mustQueue) wait(request);
      else attempt(request).then((response) => (response ? settle(request, () => resolve(response)) : wait(request)));
    });
  }

  addEventListener("beforeunload", (event) => unanswered.some(({ step }) => step) && event.preventDefault());

  return { send, fail, recover, reason };
})();
