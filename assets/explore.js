// The browser's half of explorer/views/explore/notes.py.
(() => {
  let lastSubject;

  (window.dash_clientside ??= {}).explore = {
    /** The text for a dialog's field when it opens. Unsaved text is kept if the dialog's subject is the same as before. */
    fill(about, unsaved) {
      const subject = JSON.stringify(about.value);
      const kept = subject === lastSubject && unsaved;
      lastSubject = subject;
      return kept || about.value.text || "";
    },
  };
})();
