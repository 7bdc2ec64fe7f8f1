// The browser's half of explorer/views/tune.
(() => {
  const explorer = (window.explorer ??= {});
  const { createElement: h, useEffect, useLayoutEffect, useMemo, useRef, useState } = React;

  /** Long polling. A callback cannot trigger itself, so it sets `wanted`, which comes back as its input `tick`. */
  explorer.Poll = ({ wanted, setProps }) => {
    useEffect(() => {
      if (!wanted) return;
      // The delay lets the browser paint what came with this answer first.
      const timer = setTimeout(() => setProps({ tick: wanted }), 20);
      return () => clearTimeout(timer);
    }, [wanted?.at]);
    return null;
  };

  /** A box for one setting in the URL, with a slider if it has `stops`. `blank` says what an empty box means. */
  explorer.Setting = ({ name, label, fallback, stops, blank, also }) => {
    const value = (new URLSearchParams(explorer.useSearch()).get(name) ?? fallback).trim();
    const [text, setText] = useState(value);
    const slider = useRef();
    useLayoutEffect(() => setText(value), [value]);

    const commit = (typed) => {
      const chosen = typed.trim() || (blank ? "" : fallback);
      setText(chosen);
      // The URL drops an empty value, so a space stands for it.
      if (chosen !== value) explorer.go({ ...also, [name]: chosen === fallback ? [] : [chosen || " "] });
    };
    const places = useMemo(
      () => [...new Set([...stops, ...(fallback ? [Number(fallback)] : [])])].sort((a, b) => a - b),
      [stops, fallback],
    );
    // React's onChange fires all along a drag; the browser's own only on release.
    useEffect(() => {
      const element = slider.current;
      const release = () => commit(String(places[element.value]));
      element?.addEventListener("change", release);
      return () => element?.removeEventListener("change", release);
    });

    const gaps = places.map((place) => Math.abs(place - (Number(text.replace(",", ".")) || 0)));
    const range = {
      type: "range",
      ref: slider,
      max: places.length - 1,
      value: gaps.indexOf(Math.min(...gaps)),
      "aria-label": label,
      "aria-valuetext": text || blank,
      onChange: (event) => setText(String(places[event.target.value])),
    };
    const box = {
      type: "text",
      value: text,
      placeholder: blank,
      "aria-label": stops.length ? `${label}, exactly` : label,
      onChange: (event) => setText(event.target.value),
      onBlur: () => commit(text),
      onKeyDown: (event) => event.key === "Enter" && commit(text),
    };
    return h("div", { className: "tune-setting" }, stops.length > 0 && h("input", range), h("input", box));
  };

  /** An icicle chart of all layers, from engine.analysis.inspection.icicle. Keyboard users use the map above it. */
  explorer.Icicle = ({ id, drawn, name, colours }) => {
    const NAMED_FROM = 0.05;
    const { bars = [], here, preview } = drawn ?? {};
    const layers = Math.max(1, ...bars.map(([layer]) => layer + 1));
    const draw = ([layer, start, share, segments, title, opens, branch, units], key) => {
      const style = {
        left: `${100 * start}%`,
        width: `${100 * share}%`,
        top: `${(100 * layer) / layers}%`,
        height: `${100 / layers}%`,
        backgroundColor: `var(--category-${branch % colours})`,
      };
      const className = [here && !opens.startsWith(here) && "aside", units > 1 && "several"].filter(Boolean).join(" ");
      const onClick = () => explorer.go({ [name]: [opens] });
      const hint = `${title}: ${segments.toLocaleString("en")} segments`;
      const words = units === 1 && share >= NAMED_FROM && h("span", null, title);
      return h("span", { key, style, className, title: hint, onClick }, words);
    };
    return h(
      "div",
      { id, className: "tune-icicle tune-late", "data-preview": preview },
      h("p", { className: "hint" }, "The whole hierarchy, top layer first. Width is segments; a click opens the map."),
      h("div", { role: "img", "aria-label": `The hierarchy has ${layers} layers` }, bars.map(draw)),
    );
  };
})();
