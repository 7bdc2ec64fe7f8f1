// The browser's half of explorer/views/explore/notes.py.
(() => {
  let lastSubject;

  // Cancel abandons what was typed. Escape, which is easily pressed by mistake, does not.
  document.addEventListener("click", (event) => {
    if (event.target.closest?.("[data-abandon]")) lastSubject = undefined;
  });

  (window.dash_clientside ??= {}).explore = {
    /** The text for a dialog's field when it opens, and whether to hide the hint that this text is not saved. */
    fill(about, typed) {
      const subject = JSON.stringify(about.value);
      const saved = about.value.text || "";
      const text = (subject === lastSubject && typed) || saved;
      lastSubject = subject;
      return [text, text === saved];
    },
  };
})();
