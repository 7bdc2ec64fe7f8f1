// Keeps the place in each scrolling panel through Back, reload and a change of tab. See `components.scroll_to`.
//
// Each entry of the browser's history has an id, and under that id the positions of the panels that were scrolled while
// it was shown. A new entry starts with those of the entry before it, unless the link jumps somewhere else.
(() => {
  const explorer = (window.explorer ??= {});
  const { createElement: h, useLayoutEffect, useRef } = React;

  const STORED = `lexmap places ${location.pathname}`;
  const MOST_ENTRIES = 60;
  const MOST_PLACES = 20;

  /** {entry's id: {place: {jumps, position}}}, the last used last. */
  const entries = JSON.parse(sessionStorage.getItem(STORED)) ?? {};
  const lastOf = (object, count) => Object.fromEntries(Object.entries(object).slice(-count));
  addEventListener("pagehide", () => sessionStorage.setItem(STORED, JSON.stringify(lastOf(entries, MOST_ENTRIES))));

  const newState = () => ({ entry: `entry ${Math.random()}` });

  function keptPlaces() {
    if (!history.state?.entry) history.replaceState(newState(), "");
    return (entries[history.state.entry] ??= {});
  }

  const isJump = (changes, jumps) => jumps.some((name) => [changes[name] ?? []].flat().some((value) => value !== ""));

  /** The state for the entry of the history that these changes to the URL lead to. */
  explorer.nextEntry = (changes) => {
    const state = newState();
    const kept = Object.entries(keptPlaces()).filter(([, { jumps }]) => !isJump(changes, jumps));
    entries[state.entry] = Object.fromEntries(kept.slice(-MOST_PLACES));
    return state;
  };

  /** In a document's text, a position is a paragraph and a share of its height, which hold at any width. */
  function positionIn(box) {
    const top = box.getBoundingClientRect().top;
    const paragraph = box.scrollTop && [...box.querySelectorAll("[data-start]")].find((one) => one.getBoundingClientRect().bottom > top);
    if (!paragraph) return { pixels: box.scrollTop };
    const frame = paragraph.getBoundingClientRect();
    return { pixels: box.scrollTop, start: paragraph.dataset.start, share: (top - frame.top) / frame.height };
  }

  function returnTo(box, { pixels, start, share }) {
    const frame = box.querySelector(`[data-start="${start}"]`)?.getBoundingClientRect();
    box.scrollTop = frame ? box.scrollTop + frame.top + share * frame.height - box.getBoundingClientRect().top : pixels;
  }

  function showHere(box, gently) {
    const here = box.querySelector(".here");
    const depth = here && here.getBoundingClientRect().top - box.getBoundingClientRect().top;
    if (here && !(gently && depth > 0 && depth < box.clientHeight * 0.6)) here.scrollIntoView();
    else if (!gently) box.scrollTop = 0;
    here?.querySelector("mark")?.scrollIntoView({ block: "nearest" });
  }

  /** Notes the position at each scroll, and holds it when the panel's width changes. Returns how to stop. */
  function watch(box, place, jumps) {
    let [width, position] = [box.clientWidth, positionIn(box)];
    const onScroll = () => {
      if (box.clientWidth !== width) return;
      position = positionIn(box);
      keptPlaces()[place] = { jumps, position };
    };
    const onAgain = ({ detail: changes }) => isJump(changes, jumps) && showHere(box);
    const observer = new ResizeObserver(() => {
      if (box.clientWidth !== width && position.start) returnTo(box, position);
      width = box.clientWidth;
    });
    observer.observe(box);
    box.addEventListener("scroll", onScroll);
    addEventListener("lexmap:again", onAgain);
    return () => {
      observer.disconnect();
      box.removeEventListener("scroll", onScroll);
      removeEventListener("lexmap:again", onAgain);
    };
  }

  explorer.Scroll = ({ place, gently, focus, jumps }) => {
    const anchor = useRef();
    useLayoutEffect(() => {
      const box = anchor.current.closest(".scroll");
      if (box.dataset.place !== place) {
        box.dataset.place = place;
        const kept = jumps.length && keptPlaces()[place];
        if (kept) returnTo(box, kept.position);
        else showHere(box, gently);
      }
      return jumps.length ? watch(box, place, jumps) : undefined;
    }, [place]);
    useLayoutEffect(() => {
      if (!focus) return;
      const [focusedBefore, box] = [document.activeElement, anchor.current.closest(".scroll")];
      if (!box.parentElement.contains(focusedBefore)) box.focus({ preventScroll: true });
      return () => requestAnimationFrame(() => document.activeElement === document.body && focusedBefore.focus());
    }, []);
    return h("span", { ref: anchor, hidden: true });
  };
})();
