// Draws a figure of explorer/figures/line_of_cases.py, names the cases that there is room for, and lays links over them.
(() => {
  const explorer = (window.explorer ??= {});
  const { createElement: h, useLayoutEffect, useMemo, useRef, useState } = React;

  const MOST_NAMES = 16;
  const NAME_HEIGHT = 16;
  const ruler = document.createElement("canvas").getContext("2d");

  const overlap = (one, other) => one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

  /** For each dot, where its name starts, counted from its centre; or nothing. The first dots choose first. */
  function placeNames(dots, width, height, font) {
    ruler.font = `600 12px ${font}`;
    const centres = dots.map((dot) => ({ x: dot.left * width, y: dot.top * height, radius: dot.size / 2 }));
    const discs = centres.map(({ x, y, radius }) => ({ left: x - radius, right: x + radius, top: y - radius, bottom: y + radius }));
    const [names, places] = [[], []];
    for (const index of [...dots.keys()].sort((a, b) => !dots[a].mark - !dots[b].mark).slice(0, MOST_NAMES)) {
      if (dots.length > MOST_NAMES && !dots[index].cited && !dots[index].mark) continue;
      const [{ x, y, radius }, length] = [centres[index], ruler.measureText(dots[index].name).width + 4];
      const rows = [-radius - NAME_HEIGHT, radius].flatMap((top) => [-length / 2, -radius, radius - length].map((left) => [left, top]));
      const free = [[radius + 2, -NAME_HEIGHT / 2], [-radius - 2 - length, -NAME_HEIGHT / 2], ...rows]
        .map(([left, top]) => ({ left: x + left, right: x + left + length, top: y + top, bottom: y + top + NAME_HEIGHT }))
        .filter((box) => box.left >= 0 && box.right <= width && box.top >= 0 && box.bottom <= height)
        .filter((box) => !names.some((name) => overlap(box, name)));
      const isClear = (box) => !discs.some((disc, other) => other !== index && overlap(box, disc));
      // A marked case is named even if that covers other dots.
      const box = free.find(isClear) ?? (dots[index].mark && free[0]);
      if (!box) continue;
      names.push(box);
      places[index] = { marginLeft: box.left - x, marginTop: box.top - y };
    }
    return places;
  }

  /** The figure's traces, with the citations of one dot brought forward. */
  function tracesAround({ data: [lines, ...markers], layout: { meta } }, chosen) {
    const trace = (color, own) => {
      const ends = meta.citations.filter((pair) => pair[own] === chosen).flatMap((pair) => [...pair.map((end) => meta.dots[end]), null]);
      const width = ends.length > 90 ? 1 : 1.75;
      return { type: "scatter", mode: "lines", x: ends.map((dot) => dot && dot.day), y: ends.map((dot) => dot && dot.y), line: { color, width } };
    };
    return [{ ...lines, opacity: chosen < 0 ? lines.opacity : lines.opacity / 3 }, trace(meta.cites, 0), trace(meta.citedBy, 1), ...markers];
  }

  function moveFocus(event) {
    const link = event.currentTarget;
    const [before, after, { firstChild, lastChild }] = [link.previousSibling, link.nextSibling, link.parentElement];
    const next = { ArrowLeft: before, ArrowUp: before, ArrowRight: after, ArrowDown: after, Home: firstChild, End: lastChild }[event.key];
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    next?.focus();
  }

  explorer.LineOfCases = ({ figure, config, label }) => {
    const [frame, plot] = [useRef(), useRef()];
    const [room, setRoom] = useState(null);
    const [pointed, setPointed] = useState(null);
    const { margin, meta, font } = figure.layout;
    const openId = new URLSearchParams(explorer.useSearch()).get("document");
    const indexOf = (id) => meta.dots.findIndex((dot) => dot.go.document === id);
    const [open, hovered] = [indexOf(openId), indexOf(pointed?.id)];
    const chosen = hovered < 0 ? open : hovered;

    useLayoutEffect(() => {
      const [box, drawn] = [frame.current, plot.current];
      const measure = () => setRoom({ width: box.clientWidth, height: box.clientHeight });
      const observer = new ResizeObserver(measure);
      measure();
      observer.observe(box);
      return () => {
        observer.disconnect();
        window.Plotly?.purge(drawn);
      };
    }, []);

    useLayoutEffect(() => {
      let wanted = true;
      explorer.plotly.then(async () => {
        if (!wanted || !room?.width) return;
        const [drawn, layout] = [plot.current, { ...figure.layout, ...room, meta: undefined }];
        await Plotly.react(drawn, tracesAround(figure, chosen), layout, { ...config, staticPlot: true });
        drawn.dataset.drawn = "line";
        drawn.dispatchEvent(new CustomEvent("lexmap:drawn", { bubbles: true }));
      });
      return () => void (wanted = false);
    }, [figure, room?.width, room?.height, chosen]);

    // Tab stops at one case, and the arrow keys go through the others in order of time.
    const links = useMemo(() => {
      const names = room ? placeNames(meta.dots, room.width - margin.l - margin.r, room.height - margin.t - margin.b, font.family) : [];
      const link = (dot, index) => {
        const point = ({ currentTarget }) => setPointed({ id: dot.go.document, box: currentTarget.getBoundingClientRect() });
        const leave = () => setPointed(null);
        const reach = Math.max(dot.size + 4, 14);
        return h("a", {
          key: dot.go.document,
          className: `case ${dot.mark}`,
          href: `?document=${dot.go.document}`,
          style: { left: `${dot.left * 100}%`, top: `${dot.top * 100}%`, width: reach, height: reach },
          tabIndex: index === Math.max(open, 0) ? 0 : -1,
          "aria-label": [dot.title, ...dot.notes].join(", "),
          "aria-current": index === open || undefined,
          "data-go": JSON.stringify(dot.go),
          onKeyDown: moveFocus,
          onMouseEnter: point,
          onMouseLeave: leave,
          onFocus: (event) => event.target.matches(":focus-visible") && point(event),
          onBlur: leave,
        }, names[index] && h("span", { style: names[index] }, dot.name));
      };
      return [...meta.dots.keys()].sort((a, b) => meta.dots[a].left - meta.dots[b].left).map((index) => link(meta.dots[index], index));
    }, [figure, room?.width, room?.height, open]);

    const inset = `${margin.t}px ${margin.r}px ${margin.b}px ${margin.l}px`;
    const dot = meta.dots[hovered];
    return h(
      "div",
      { className: "chart cases", ref: frame },
      h("div", { ref: plot, "aria-hidden": true }),
      h("div", { role: "group", "aria-label": label, style: { inset } }, links),
      dot && h(explorer.HoverBox, { key: pointed.id, box: pointed.box, title: dot.title, facts: dot.notes }),
    );
  };
})();
