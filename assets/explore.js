(() => {
  let lastSubject;

  (window.dash_clientside ??= {}).explore = {
    /** What a dialog's field starts with. Words left unsaved are still there when it is opened on the same subject. */
    fill(about, unsaved) {
      const subject = JSON.stringify(about.value);
      const kept = subject === lastSubject && unsaved;
      lastSubject = subject;
      return kept || about.value.text || "";
    },
  };
})();
