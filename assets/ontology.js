// The browser's half of explorer/views/ontology/: the grid's rows, its clipboard, and uploads.
(() => {
  const GRID = "ontology-grid";
  const set = (id, props) => dash_clientside.set_props(id, props);
  const send = (command) => set("ontology-command", { data: { value: command, at: Date.now() } });
  const complain = (message) => send({ do: "report", message, failed: true });
  const listening = new WeakSet();
  const stopped = [];
  let grid, lastShown, lastStarted, shownToken;

  const selected = () => grid.getSelectedNodes().map((node) => +node.id);

  /** Resolves once no cell is being edited. New rows wait for it, so that `oldValue` below is what the user saw. */
  async function editingEnds() {
    while (!grid.isDestroyed() && grid.getEditingCells().length) {
      await new Promise((done) => stopped.push(done));
    }
  }

  // Called by AG Grid. A cell shows what was typed, marked as unsaved, until the server answers with what it stored.
  Object.assign((window.dashAgGridFunctions ??= {}), {
    ontologyEdit({ api, data, colDef: { field }, oldValue, newValue }) {
      const [seen, text] = [oldValue, newValue].map((value) => String(value ?? ""));
      if (seen === text && !data.unsaved?.[field]) return false;
      // Typing the same text again repeats the edit that did not get through.
      const typedOver = seen === text ? data.unsaved[field].seen : seen;
      Object.assign(data, { [field]: text, unsaved: { ...data.unsaved, [field]: { seen: typedOver } } });
      const unsaved = [];
      api.forEachNode((node) => node.data.unsaved && unsaved.push(+node.id));
      set("ontology-unsaved", { data: unsaved });
      send({ do: "cell", ids: [+data.id], column: field, text, seen: typedOver });
      return true;
    },
    ontologyIsUnsaved: ({ data, colDef }) => Boolean(data.unsaved?.[colDef.field]),
  });

  async function takeRows(news) {
    grid = await dash_ag_grid.getApiAsync(GRID);
    if (!listening.has(grid)) {
      listening.add(grid);
      grid.addEventListener("selectionChanged", () => set("ontology-selected", { data: selected() }));
      grid.addEventListener("cellEditingStopped", () => stopped.splice(0).forEach((done) => done()));
    }
    await editingEnds();
    const { rows, removed, done, since, token } = news;
    // Dash may skip an answer when the next is on its way. Changes since rows that are not on screen are asked for again.
    if (removed && since !== shownToken) return set("revision", { data: String(Date.now()) });
    set("ontology-snapshot", { data: (shownToken = token) });
    const known = (row) => grid.getRowNode(row.id);
    if (!removed) grid.setGridOption("rowData", rows);
    else {
      const remove = removed.map((id) => ({ id })).filter(known);
      grid.applyTransaction({ update: rows.filter(known), add: rows.filter((row) => !known(row)), remove });
    }
    grid.refreshCells({ columns: ["concept"], force: true, suppressFlash: true });
    const node = done?.show && done.at !== lastShown && grid.getRowNode(String(done.show));
    if (!node) return;
    lastShown = done.at;
    set(GRID, { selectedRows: { ids: [node.id] } });
    grid.ensureNodeVisible(node);
  }

  (window.dash_clientside ??= {}).ontology = {
    rows: (news) => void (news && takeRows(news)),

    // Rows out of sight are deselected, or a bulk edit would change them unseen.
    async search(text) {
      grid = await dash_ag_grid.getApiAsync(GRID);
      grid.setGridOption("quickFilterText", text ?? "");
      grid.setNodesSelected({ nodes: grid.getSelectedNodes().filter((node) => !node.displayed), newValue: false });
    },

    bulk(_, __, text) {
      const column = document.getElementById("ontology-bulk-column").value;
      document.getElementById("ontology-bulk").close();
      send({ do: "cell", ids: selected(), column, text: text ?? "" });
    },

    // Called after each edit and each press of Rerun. It starts the rerun if one is waiting, and else refreshes the page.
    start(asked) {
      if (!asked || asked.at === lastStarted) {
        set("revision", { data: String(Date.now()) });
        return dash_clientside.no_update;
      }
      lastStarted = asked.at;
      return asked;
    },
  };

  function upload(how) {
    const input = el("input", { type: "file" });
    input.onchange = async () => {
      const [file] = input.files;
      const editor = JSON.parse(sessionStorage.getItem("ontology-editor"));
      const address = `ontology/import?${new URLSearchParams({ name: file.name, how, editor })}`;
      set("commands", { toast: [{ message: `Reading ${file.name}…` }, String(Date.now())] });
      try {
        const response = await connection.send(address, { method: "PUT", body: await file.arrayBuffer() }, { step: true });
        if (response.ok) send({ do: "report", ...(await response.json()) });
        else connection.fail(`${file.name} was not imported.`, await connection.reason(response));
      } catch {
        complain(`${file.name} could not be read. Check that it can be opened, and try again.`);
      }
    };
    input.click();
  }

  const withSelection = (act) => (name) =>
    selected().length ? act(name) : complain("No concept is selected. Tick some in the first column.");
  const onSelection = withSelection((name) => send({ do: name, ids: selected() }));

  function tick(_, button) {
    button.ariaPressed = button.ariaPressed !== "true";
    button.dataset.at = performance.now();
  }

  function mergeTicked() {
    const ticked = [...document.querySelectorAll(".ontology-terms [aria-pressed=true]")];
    const [into, ...terms] = ticked.sort((a, b) => a.dataset.at - b.dataset.at).map((button) => button.dataset.term);
    if (!terms.length) return complain("Merging takes two terms or more. Choose them first.");
    ticked.forEach((button) => (button.ariaPressed = false));
    send({ do: "merge", terms, into });
  }

  const BUTTONS = {
    tick,
    merge: mergeTicked,
    absorb: upload,
    replace: upload,
    join: onSelection,
    remove: onSelection,
    bulk: withSelection(() => document.getElementById("ontology-bulk").showModal()),
  };

  document.addEventListener("click", (event) => {
    const button = event.target.closest("button[data-ontology]");
    if (button) BUTTONS[button.dataset.ontology](button.dataset.ontology, button);
  });

  // The clipboard and undo, which AG Grid's community edition lacks

  /** Whether the keys go to the grid and not to a field. With nothing in focus they do. */
  function inGrid() {
    const active = document.activeElement;
    if (!document.getElementById("ontology-table") || !grid || grid.isDestroyed()) return false;
    if (grid.getEditingCells().length) return false;
    return active === document.body || Boolean(active.closest("#ontology-table"));
  }

  document.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text/plain");
    if (!inGrid() || !text.trim()) return;
    event.preventDefault();
    const cell = document.activeElement === document.body ? null : grid.getFocusedCell();
    const { field, editable } = cell?.column.getColDef() ?? {};
    if (!editable || field === "concept") return send({ do: "paste", text });
    const below = [];
    grid.forEachNodeAfterFilterAndSort((node, index) => index >= cell.rowIndex && below.push(+node.id));
    send({ do: "paste", text, column: field, ids: below.slice(0, text.split("\n").length) });
  });

  document.addEventListener("copy", (event) => {
    const cell = inGrid() && document.activeElement !== document.body && grid.getFocusedCell();
    if (!cell) return;
    event.preventDefault();
    const rows = grid.getSelectedRows();
    const field = cell.column.getColDef().field;
    const lines =
      rows.length > 1 || !field
        ? rows.map((row) => [row.concept, row.synonyms, row.broader, row.weight, row.rule])
        : [[grid.getDisplayedRowAtIndex(cell.rowIndex).data[field] ?? ""]];
    const quoted = (value) => (/^"/.test(value) ? `"${value.replaceAll('"', '""')}"` : value);
    event.clipboardData.setData("text/plain", lines.map((line) => line.map(quoted).join("\t")).join("\n"));
  });

  document.addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key === "z" && !event.shiftKey && inGrid()) send({ do: "undo" });
  });
})();
