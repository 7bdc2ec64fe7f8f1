// The tools beside selected words of a document, and selecting by keyboard. See explorer/views/explore/selection.py.
(() => {
  const explorer = window.explorer;
  const { createElement: h, useEffect, useLayoutEffect, useRef, useState } = React;
  const { paragraphsOf, offsetIn, rangeOf, select, sentencesOf, wordsOf } = explorer.offsets;

  const GAP = 8;
  const openText = () => document.querySelector(".reading[data-document]");
  const highlightsOf = (reading) => JSON.parse(reading.dataset.highlights);
  const clear = () => getSelection().removeAllRanges();

  /** The selected words as {document, start, end}, or null if the selection has none of the open document's. */
  function selectedWords() {
    const [reading, selection] = [openText(), getSelection()];
    const range = reading && !selection.isCollapsed && rangeOf(reading, selection.getRangeAt(0));
    return range ? { document: reading.dataset.document, start: range[0], end: range[1] } : null;
  }

  // Selecting by keyboard

  let isByKeys = false;

  function selectFirstSentenceInView() {
    const reading = openText();
    const top = reading.closest(".scroll").querySelector(".reading-bar").getBoundingClientRect().bottom;
    const paragraphs = paragraphsOf(reading);
    const paragraph = paragraphs.find((one) => one.getBoundingClientRect().top >= top) ?? paragraphs.at(-1);
    reading.closest(".scroll").focus({ preventScroll: true });
    isByKeys = true;
    selectInView(reading, sentencesOf(paragraph)[0]);
  }

  function selectInView(reading, range) {
    select(reading, range);
    const [box, words] = [reading.closest(".scroll"), getSelection().getRangeAt(0).getBoundingClientRect()];
    const frame = box.getBoundingClientRect();
    const [above, below] = [words.top - frame.top - 80, words.bottom - frame.bottom + 110];
    box.scrollTop += below > 0 ? below : Math.min(0, Math.max(above, below));
  }

  /** Where an arrow key moves the range. Up and down go by sentences, left and right by words. Shift moves its end. */
  function moved(reading, { start, end }, key, isShifted) {
    const isBySentence = key === "ArrowUp" || key === "ArrowDown";
    const steps = paragraphsOf(reading).flatMap(isBySentence ? sentencesOf : wordsOf);
    const isForward = key === "ArrowDown" || key === "ArrowRight";
    if (isShifted) {
      const step = isForward ? steps.find(([, to]) => to > end) : steps.findLast(([, to]) => start < to && to < end);
      return [start, step?.[1] ?? end];
    }
    if (isBySentence) return (isForward ? steps.find(([from]) => from >= end) : steps.findLast(([, to]) => to <= start)) ?? [start, end];
    const step = isForward ? steps.find(([from]) => start < from && from < end) : steps.findLast(([from]) => from < start);
    return [step?.[0] ?? start, end];
  }

  function onKey(event) {
    const reading = openText();
    const isOurs = event.target === document.body || event.target.closest?.(".explore-document, .selection-tools");
    if (!reading || !isOurs || event.target.closest("input, select, textarea") || event.ctrlKey || event.metaKey || event.altKey) return;
    const [words, key] = [selectedWords(), event.key.toLowerCase()];
    const tool = words && [...document.querySelectorAll(".selection-tools button")].find((one) => one.dataset.key === key);
    if (tool) tool.click();
    else if (key === "s") selectFirstSentenceInView();
    else if (words && key === "escape") clear();
    else if (words && isByKeys && key.startsWith("arrow")) selectInView(reading, moved(reading, words, event.key, event.shiftKey));
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("keydown", onKey, true);

  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-select]")) return selectFirstSentenceInView();
    // A click on a highlight selects all of it, which brings up the button that removes it.
    const mark = target.closest(".highlighted");
    if (!mark || target.closest("a") || !getSelection().isCollapsed) return;
    const at = offsetIn(mark.closest("[data-start]"), mark, 0);
    select(openText(), highlightsOf(openText()).find(([start, end]) => start <= at && at < end));
  });

  // The tools

  /** Unlike `navigator.clipboard`, this also works on a page that is served without TLS. */
  function copy(text) {
    const write = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", write);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", write);
    const message = isCopied ? "Copied with its citation." : "Not copied: this browser keeps the page from the clipboard.";
    dash_clientside.set_props("commands", { toast: [{ message, trouble: !isCopied }, String(Date.now())] });
  }

  /** Puts the tools below the end of the selection, and keeps them within the panel. */
  function position(tools) {
    const [selection, frame] = [getSelection(), openText()?.closest(".scroll").getBoundingClientRect()];
    if (!tools || !frame || !selection.rangeCount) return;
    const words = selection.getRangeAt(0).getBoundingClientRect();
    const within = (value, low, high) => Math.max(low, Math.min(high, value));
    const left = (words.left + words.right - tools.offsetWidth) / 2;
    tools.style.left = `${within(left, frame.left + GAP, frame.right - tools.offsetWidth - GAP)}px`;
    tools.style.top = `${within(words.bottom + GAP, frame.top + 44, Math.min(frame.bottom, innerHeight) - tools.offsetHeight - GAP)}px`;
  }

  /** The selected words, once the mouse has let go of them. */
  function useSelectedWords() {
    const [words, setWords] = useState(null);
    useEffect(() => {
      let isDragging = false;
      const look = () => {
        const now = isDragging ? null : selectedWords();
        setWords((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
      };
      const press = (event) => {
        isDragging = event.pointerType === "mouse" && !event.button && !event.target.closest(".selection-tools");
        if (isDragging) isByKeys = false;
      };
      const release = () => look((isDragging = false));
      const leave = () => void (selectedWords() && clear(), setWords(null));
      const listeners = Object.entries({ selectionchange: look, pointerdown: press, pointerup: release, pointercancel: release, popstate: leave });
      const targetOf = (type) => (type === "popstate" ? window : document);
      listeners.forEach(([type, listener]) => targetOf(type).addEventListener(type, listener));
      return () => listeners.forEach(([type, listener]) => targetOf(type).removeEventListener(type, listener));
    }, []);
    return words;
  }

  /** It sets `words`, and the server answers with their `quotation`. `store` and `dialog` name where the buttons send. */
  explorer.Selection = ({ quotation, store, dialog, setProps }) => {
    const [words, tools] = [useSelectedWords(), useRef()];
    useEffect(() => void (words && setProps({ words })), [words]);
    useLayoutEffect(() => {
      const follow = () => position(tools.current);
      follow();
      addEventListener("scroll", follow, true);
      return () => removeEventListener("scroll", follow, true);
    });
    if (!words || !openText()) return null;

    const quoted = Object.keys(words).every((name) => quotation?.words[name] === words[name]) ? quotation : null;
    const tool = (title, key, more) =>
      h("button", { type: "button", className: "button quiet small", "data-key": key, "aria-keyshortcuts": key, onClick: clear, ...more },
        title, h("kbd", { "aria-hidden": true }, key.toUpperCase()));
    const sends = (act) => ({ "data-send": store, "data-value": JSON.stringify({ act, ...words }) });
    const opensNote = { "data-open": dialog, "data-fill": "", "data-send": `${dialog}-about`, "data-value": JSON.stringify(words) };
    const met = highlightsOf(openText()).filter(([start, end]) => start < words.end && words.start < end);
    const isHighlighted = met.some(([start, end]) => start <= words.start && words.end <= end);
    return h(
      "div",
      // A press on a button must not take the selection away.
      { className: "selection-tools", role: "toolbar", "aria-label": "Selected words", ref: tools, onMouseDown: (event) => event.preventDefault() },
      h(
        "div",
        { className: "row" },
        tool("Add to list", "l", sends("collect")),
        !isHighlighted && tool("Highlight", "h", sends("highlight")),
        met.length > 0 && tool("Remove highlight", "r", sends("unhighlight")),
        tool("Note", "n", opensNote),
        tool("Copy with citation", "c", { disabled: !quoted, onClick: () => copy(quoted.text) }),
      ),
      h("p", { className: "hint", role: "status" }, quoted?.citation ?? "\u00a0"),
      isByKeys && h("p", { className: "hint" }, "↑ ↓ sentence · ← → start by a word · with Shift, the end · Esc"),
    );
  };
})();
