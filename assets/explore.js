// The browser's half of explorer/views/explore/remark_dialogs.py.
(() => {
  let lastSubject;

  /** Fills a dialog's field in the very click that opens it. A callback would come later, and undo the first keys. */
  function fill(id, subject) {
    const field = document.getElementById(`${id}-text`);
    const saved = JSON.parse(subject).text || "";
    const text = (subject === lastSubject && field.value) || saved;
    lastSubject = subject;
    // It is set as if typed, so that the field, React and Dash all have it at once.
    Object.getOwnPropertyDescriptor(field.constructor.prototype, "value").set.call(field, text);
    field.dispatchEvent(new Event("input", { bubbles: true }));
    dash_clientside.set_props(`${id}-unsaved`, { hidden: text === saved });
  }

  document.addEventListener("click", (event) => {
    const opener = event.target.closest?.("button[data-fill]");
    if (opener) fill(opener.dataset.open, opener.dataset.value);
    // Cancel abandons what was typed. Escape, which is easily pressed by mistake, does not.
    if (event.target.closest?.("[data-abandon]")) lastSubject = undefined;
  });
})();
