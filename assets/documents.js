// Sends the files that are picked or dropped to explorer/views/documents/uploads.py, piece by piece.
(() => {
  const LANES = 4; // files that are sent at the same time
  const tell = (store, value) => dash_clientside.set_props(store, { data: { value, at: Date.now() } });
  const underWay = new Set();

  const INTERRUPTED = `lexmap upload ${location.pathname}`; // in sessionStorage, if the page was left while sending

  async function call(method, route, parameters, options) {
    const url = `uploads${route}?${new URLSearchParams(parameters)}`;
    const response = await connection.send(url, { method, ...options }, { step: true });
    if (!response.ok) throw new Error(await connection.reason(response));
    return response.json();
  }

  /** A notice in the place of the progress bar. While it shows, the outcome of earlier work is hidden. */
  const notice = (text, kind = "") => el(`p.notice${kind}`, { role: "alert" }, `${text} Nothing was added.`);
  const clearNotice = () => document.querySelector("#documents-sending .notice")?.remove();

  // Files from different folders may share a name. Each repeat goes into a numbered folder, so that none is lost.
  function distinct(files) {
    const seen = new Map();
    return files.map(([name, file]) => {
      const count = (seen.get(name.toLowerCase()) ?? 0) + 1;
      seen.set(name.toLowerCase(), count);
      return [count > 1 ? `${count}/${name}` : name, file];
    });
  }

  async function send(finding, purpose) {
    const stop = new AbortController();
    const bar = el("progress", { "aria-label": "Sending" });
    const hint = el("p.hint", {}, "Looking through the files");
    const cancel = el("button.button.small", { type: "button", onclick: () => stop.abort() }, "Cancel");
    const head = el("div.spread", {}, el("strong", {}, "Sending"), cancel);
    const box = el("div.documents-progress", {}, head, bar, hint);
    clearNotice();
    document.getElementById("documents-sending").append(box);
    let route;
    const abandon = () => route && fetch(`uploads${route}`, { method: "DELETE", keepalive: true }).catch(() => {});
    underWay.add(abandon);
    try {
      const files = distinct(await finding);
      const size = files.reduce((sum, [, file]) => sum + file.size, 0);
      const { id, piece } = await call("POST", "", { size }, { signal: stop.signal });
      route = `/${id}`;
      Object.assign(bar, { max: size || 1, value: 0 });
      let [next, done] = [0, 0];
      const lane = async () => {
        while (next < files.length) {
          const [name, file] = files[next++];
          for (let offset = 0; offset < Math.max(file.size, 1); offset += piece) {
            const body = await file.slice(offset, offset + piece).arrayBuffer();
            await call("PUT", route, { name, offset }, { body, signal: stop.signal });
            bar.value += body.byteLength;
          }
          hint.textContent = `${(++done).toLocaleString("en")} of ${files.length.toLocaleString("en")} files`;
        }
      };
      await Promise.all(Array.from({ length: LANES }, lane));
      await call("POST", route, { as: purpose });
      tell("documents-command", ["sent", null]);
      box.remove();
    } catch (error) {
      const cancelled = stop.signal.aborted;
      stop.abort();
      await abandon();
      const cause = error instanceof DOMException ? "A file could not be read." : error.message;
      box.replaceWith(cancelled ? notice("Cancelled.") : notice(cause, ".bad"));
      if (!cancelled && !document.querySelector("#documents[open]")) connection.fail("Nothing was added.", cause);
    } finally {
      underWay.delete(abandon);
    }
  }

  function pick(what) {
    const picker = el("input", { type: "file", multiple: what === "files", webkitdirectory: what === "folder" });
    picker.onchange = () => {
      const files = [...picker.files].map((file) => [file.webkitRelativePath || file.name, file]);
      if (files.length) send(files, what === "metadata" ? what : "documents");
    };
    picker.click();
  }

  async function within(entry) {
    const asked = (method, of) => new Promise((resolve, reject) => of[method](resolve, reject));
    if (entry.isFile) return [[entry.fullPath.slice(1), await asked("file", entry)]];
    const [reader, found] = [entry.createReader(), []];
    // `readEntries` gives a folder's entries in batches, and an empty batch at the end.
    for (let batch; (batch = await asked("readEntries", reader)).length; ) found.push(...(await Promise.all(batch.map(within))));
    return found.flat();
  }

  function dropped(item) {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? within(entry) : [[file.name, file]];
  }

  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-open=documents]")) tell("documents-view", ["documents", 1]);
    if (target.closest("[data-send=documents-command]")) clearNotice();
    if (target.closest("#documents [data-pick]")) pick(target.closest("[data-pick]").dataset.pick);
  });

  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      const dialog = event.target.closest?.("#documents");
      if (!dialog || !event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      dialog.classList.toggle("dropping", type === "dragover");
      const items = type === "drop" ? [...event.dataTransfer.items].filter((item) => item.kind === "file") : [];
      if (items.length) send(Promise.all(items.map(dropped)).then((found) => found.flat()), "documents");
    });
  }

  // Leaving the page cancels an upload, so the browser asks first. Once all files have arrived, it is safe to leave.
  addEventListener("beforeunload", (event) => underWay.size && event.preventDefault());
  addEventListener("pagehide", () => {
    if (underWay.size) sessionStorage.setItem(INTERRUPTED, "yes");
    underWay.forEach((abandon) => abandon());
  });

  /** In the dialog. If this tab's last page was left in the middle of an upload, it opens the dialog and says so. */
  (window.explorer ??= {}).Sending = ({ id }) => {
    React.useEffect(() => {
      if (!sessionStorage.getItem(INTERRUPTED)) return;
      sessionStorage.removeItem(INTERRUPTED);
      document.getElementById(id).append(notice("The page was left before all files had been sent.", ".bad"));
      document.querySelector("[data-open=documents]").click();
    }, []);
    return React.createElement("div", { id });
  };
})();
