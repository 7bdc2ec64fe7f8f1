// Sends Dash's callbacks through connection.js. On its own, Dash only logs a callback that fails.
// Scripts are joined in alphabetical order, and this one must come after connection.js.
(() => {
  const plainFetch = window.fetch;
  const REDRAWING = "redrawing";
  const RELOAD = ["Reload", () => location.reload()];

  /** Whether a person set the callback off, with a `components.button`, a `components.action`, Enter or a file. */
  function isStep({ inputs, changedPropIds }) {
    const changed = inputs.flat().filter(({ id, property }) => changedPropIds.includes(`${id}.${property}`));
    const isAction = (value) => typeof value?.at === "number" && "value" in value;
    return changed.some(({ property, value }) => (/^(n_clicks|n_submit|contents)$/.test(property) ? value : isAction(value)));
  }

  /** The dialog whose form a callback sends, if there is one. */
  function formOf({ changedPropIds }) {
    const controls = changedPropIds.map((name) => document.getElementById(name.replace(/\.[^.]*$/, "")));
    return controls.map((control) => control?.closest("dialog")).find(Boolean);
  }

  // While a form waits to be saved it can be read and closed, but not changed or sent a second time.
  function guardForm(event) {
    if (!event.target.closest?.("dialog.unsaved") || event.target.closest("[data-close]")) return;
    if (event.type === "keydown" && event.key !== "Enter") return;
    event.preventDefault();
    event.stopPropagation();
  }
  for (const type of ["click", "keydown", "beforeinput"]) addEventListener(type, guardForm, true);

  /** Loads those of the libraries that explorer/shell.py has held back whose components are in this answer. */
  async function loadLibraries(response) {
    for (const held of document.querySelectorAll("template[data-library]")) {
      if (!response.headers.get("Lexmap-Libraries")?.includes(held.dataset.library)) continue;
      await (held.loading ??= new Promise((onload, onerror) => document.head.append(el("script", { src: held.dataset.src, onload, onerror }))));
      held.remove();
    }
  }

  async function call(url, options) {
    const callback = JSON.parse(options.body);
    const step = isStep(callback);
    const form = step && formOf(callback);
    // Dash has at most twelve callbacks under way, and a step must never wait unseen behind them. So of all those
    // that `page.refresh` would call again, only one waits, and the page is refreshed once that has been answered.
    const refreshes = callback.inputs.some(({ id }) => id === "revision");
    const topic = step ? undefined : refreshes ? REDRAWING : callback.output;
    let late = false;
    const onLate = () => {
      late = true;
      if (form) form.classList.add("unsaved");
    };
    const response = await connection.send(url, options, { step, topic, onLate });
    if (!response) return new Response(null, { status: 204 }); // Dash's "nothing to update"
    if (form) form.classList.remove("unsaved");
    if (late && topic === REDRAWING) dash_clientside.set_props("revision", { data: String(Date.now()) });
    if (!response.ok) connection.fail(step ? "Not saved." : "This page may be out of date.", await connection.reason(response));
    else if (step) connection.recover();
    await loadLibraries(response).catch(() => connection.fail("This page is incomplete.", "A part of it did not load.", RELOAD));
    return response;
  }

  window.fetch = (url, options) => (String(url).includes("_dash-update-component") ? call : plainFetch)(url, options);
})();
