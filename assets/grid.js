// Draws a figure of explorer/figures/grid.py: fits the words to the tiles, and lays real links over them.
(() => {
  const explorer = (window.explorer ??= {});
  const { createElement: h, useEffect, useLayoutEffect, useRef, useState } = React;

  const GAP = 5;
  const SCROLLBAR = 16;
  const ZOOM_BAR = 32;
  const LEGIBLE = { width: 82, height: 56 }; // a map with smaller tiles scrolls instead
  const ROOMY = { width: 128, height: 96 };
  const LARGEST = { width: 340, height: 250 };
  const SMALLEST_TYPE = 10;
  const NAME_TYPE = 11.5;
  const LEADING = 1.2;
  const BASELINE = 0.75; // below the top of a line, in font sizes
  const HANG = "\u00a0".repeat(3);
  const MOST_LINES = 5;
  const MOST_LABELS = 5; // more make a wall of words; the hover box has them all

  const plotly = new Promise((resolve) =>
    window.Plotly ? resolve() : document.getElementById("plotly-script").addEventListener("load", resolve),
  );
  explorer.plotly = plotly;
  const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

  function mix(low, high, share) {
    const channel = (hex, at) => parseInt(hex.slice(at, at + 2), 16);
    return `rgb(${[1, 3, 5].map((at) => Math.round(channel(low, at) * (1 - share) + channel(high, at) * share))})`;
  }

  // Fitting text into tiles

  const ruler = el("canvas").getContext("2d");
  let rulerFont;

  /** A function from text to its width in pixels. */
  function measurer(family, size, weight) {
    const font = `${weight} ${size}px ${family}`;
    return (text) => {
      if (rulerFont !== font) ruler.font = rulerFont = font;
      return ruler.measureText(text).width;
    };
  }

  function longestStart(text, width, measure, ending) {
    let length = text.length;
    while (length > 1 && measure(text.slice(0, length).trimEnd() + ending) > width) length--;
    return length;
  }

  const shorten = (text, width, measure) =>
    measure(text) <= width ? text : `${text.slice(0, longestStart(text, width, measure, "…")).trimEnd()}…`;

  const wordsOf = (text) => text.split(/(?<=[\s\-/])/);

  // The joints of German compounds that can be told without a dictionary: after a linking s, and before a common last part.
  const JOINT = new RegExp(
    "(?<=\\p{L}{3}(?:ungs|heits|keits|schafts|[st]ions|täts))(?!teuer|hip)(?=\\p{Ll}{4})|(?<=\\p{L}{4})(?=" +
      "abkommen|behörde|gericht|gesetz|kommission|leistung|pflicht|recht|schutz|steuer|verfahren|verordnung|versicherung|vertr[aä]g)",
    "u",
  );

  /** A word in lines no wider than `width`. It is divided only at a joint, and else cut short: a wrong hyphen misleads. */
  function divide(word, width, measure) {
    if (measure(word.trimEnd()) <= width) return [word];
    const parts = word.split(JOINT);
    const fitting = parts.findLastIndex((_, at) => at && measure(`${parts.slice(0, at).join("")}-`) <= width);
    if (fitting < 0) return [`${shorten(word.trimEnd(), width, measure)} `];
    return [`${parts.slice(0, fitting).join("")}-`, ...divide(parts.slice(fitting).join(""), width, measure)];
  }

  /** Lines no wider than `width`. */
  function wrap(text, width, measure) {
    const lines = [""];
    for (const word of wordsOf(text)) {
      if (measure((lines.at(-1) + word).trimEnd()) <= width) lines[lines.length - 1] += word;
      else lines.push(...divide(word, width, measure));
    }
    return lines.map((line) => line.trimEnd()).filter(Boolean);
  }

  /** Wraps a title at the largest font size at which it fits. If it fits at none, it is cut short at the smallest. */
  function fitTitle(title, width, height, largest, family) {
    for (let size = largest; ; size -= 0.5) {
      const measure = measurer(family, size, 700);
      const last = size <= Math.max(SMALLEST_TYPE, largest - 3);
      if (!last && wordsOf(title).some((word) => measure(word.trimEnd()) > width)) continue;
      const lines = wrap(title, width, measure);
      const room = Math.floor(height / (size * LEADING));
      if (lines.length <= (last ? room : Math.min(room, 3))) return { size, lines };
      if (!last) continue;
      const cut = lines.slice(0, room);
      if (room) cut[room - 1] = shorten(`${lines[room - 1].replace(/[-…;,]$/, "")}…`, width, measure);
      return { size, lines: cut };
    }
  }

  /** Sets as many of the first labels as fit in `room` lines. Short ones share a line; a long one takes two. */
  function fitLabels(labels, width, room, measure) {
    const hang = (label) => wrap(label, width - measure(HANG), measure).map((line, index) => (index ? HANG + line : line));
    const lines = [];
    let shared = false;
    for (const label of labels.slice(0, MOST_LABELS)) {
      const joined = `${lines.at(-1)} · ${label}`;
      const own = measure(label) <= width ? [label] : hang(label);
      const tidy = own.length <= 2 && wordsOf(label).every((word) => own.some((line) => line.includes(word.trim())));
      if (shared && measure(joined) <= width) lines[lines.length - 1] = joined;
      else if (tidy && lines.length + own.length <= room) {
        lines.push(...own);
        shared = own.length === 1;
      }
    }
    if (lines.length || !labels.length || room < 1) return lines;
    return hang(labels[0]).length <= room ? hang(labels[0]) : [shorten(labels[0], width, measure)];
  }

  /** A tile's lines of text, in pixels from the top left corner of its box. Their size follows that of `cell`. */
  function setTile(tile, { width, height }, cell, family) {
    const pad = clamp(Math.min(cell.width / 17, cell.height / 12), 3, 14);
    const inner = width - 2 * pad;
    if (inner < 30) return [];
    const largest = Math.round(2 * clamp(Math.min(8.4 + cell.width / 28, 8 + cell.height / 17), SMALLEST_TYPE, 18)) / 2;
    const small = clamp(largest - 1.5, SMALLEST_TYPE, 14);
    const foot = height >= 46 ? clamp(small - 1, SMALLEST_TYPE, 12.5) : 0;
    const bottom = height - pad - foot * 1.1;
    const [strong, soft] = tile.faded || tile.quiet ? ["--tile-dim", "--tile-dim"] : ["--ink", "--tile-soft"];
    const set = [];
    let y = pad + 1;
    const put = (text, size, weight, colour) => {
      set.push({ text, x: pad, y, size, weight, colour });
      y += size * LEADING;
    };

    const title = fitTitle(tile.title, inner, bottom - y + 1, largest, family);
    title.lines.forEach((line) => put(line, title.size, tile.faded ? 400 : 700, strong));
    y += small * 0.25;
    const room = Math.min(MOST_LINES, Math.floor((bottom - y) / (small * LEADING)));
    fitLabels(tile.labels, inner, room, measurer(family, small, 400)).forEach((line) => put(line, small, 400, soft));

    if (foot) {
      y = height - pad - foot * 0.85;
      const right = [tile.badge, tile.has_child ? "›" : ""].filter(Boolean).join(" ");
      const bold = measurer(family, foot, 700);
      const spare = inner - bold(right) - 5;
      if (right) set.push({ text: shorten(right, inner, bold), x: width - pad, y, size: foot, weight: 700, colour: strong, end: true });
      if (tile.count && measurer(family, foot, 400)(tile.count) <= spare) put(tile.count, foot, 400, soft);
    }
    return set;
  }

  /** The tiles as plotly can draw them and the lines of text on them, at this size in pixels and in the page's colours. */
  function compose(figure, width, height) {
    const { rows, columns, tiles } = figure.layout.meta;
    const [across, down] = [width / columns, height / rows];
    const style = getComputedStyle(document.documentElement);
    const colours = {};
    const colour = (name) => (colours[name] ??= style.getPropertyValue(name).trim());
    const resolved = (text) => text.replace(/var\((--[\w-]+)\)/g, (_, name) => colour(name));
    const tinted = (tint, share) => mix(colour("--panel"), resolved(tint), share);
    const { family } = figure.layout.font;
    const even = { top: GAP / 2, right: GAP / 2, bottom: GAP / 2, left: GAP / 2 };
    const { margins, lands } = figure.layout.meta.lands.length
      ? explorer.layLands(figure.layout.meta, across, down)
      : { margins: tiles.map(() => even), lands: [] };
    const boxes = margins.map(({ top, right, bottom, left }, at) => ({
      x: tiles[at].column * across + left,
      y: tiles[at].row * down + top,
      width: across - left - right,
      height: down - top - bottom,
    }));
    // All tiles get the type size of a whole cell, whatever their margins.
    const lines = boxes.flatMap((box, at) =>
      setTile(tiles[at], box, { width: across - GAP, height: down - GAP }, family).map((line) => ({ ...line, x: box.x + line.x, y: box.y + line.y })),
    );
    for (const { name, box } of lands.filter((land) => land.box)) {
      const width = measurer(family, NAME_TYPE, 700);
      // A name of two terms gives up its second before it is cut within a word.
      const text = shorten(width(name) > box.width ? name.replace(/; .*/, " etc.") : name, box.width, width);
      lines.push({ text, x: box.x, y: box.y, size: NAME_TYPE, weight: 700, colour: "--ink" });
    }
    const [bars] = figure.data;
    const { colorscale, ...marker } = JSON.parse(resolved(JSON.stringify(bars.marker)));
    // Shades become colours here. Plotly would try to parse each number as a colour first, and log a slow warning.
    marker.color = marker.color.map((fill, at) => {
      if (typeof fill !== "number") return fill;
      return tiles[at].tint ? tinted(tiles[at].tint, 0.1 + 0.24 * fill) : mix(colorscale[0][1], colorscale[1][1], fill);
    });
    const spaced = {
      ...bars,
      marker,
      x: boxes.map((box) => (box.x + box.width / 2) / across),
      width: boxes.map((box) => box.width / across),
      base: boxes.map((box) => box.y / down),
      y: boxes.map((box) => box.height / down),
    };
    const shapes = lands.map((land) => ({
      type: "path",
      path: land.border,
      layer: "below",
      fillcolor: tinted(land.colour, 0.55),
      line: { color: resolved(land.colour), width: 1 },
    }));
    const layout = { ...structuredClone({ ...figure.layout, meta: null }), shapes, width, height };
    return { data: [spaced], layout, lines: lines.map((line) => ({ ...line, colour: colour(line.colour) })) };
  }

  /** Sets the lines in an SVG element. As a trace of plotly's, they would take longer than all the rest of a map. */
  function write(svg, lines) {
    const text = ({ text, x, y, size, weight, colour, end }) => {
      const element = document.createElementNS(svg.namespaceURI, "text");
      const attributes = { x, y: y + size * BASELINE, fill: colour, "font-size": size, "font-weight": weight, "text-anchor": end ? "end" : "start" };
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      element.textContent = text;
      return element;
    };
    svg.replaceChildren(...lines.map(text));
  }

  // The component

  const figures = new Map();

  explorer.savePicture = async (id) => {
    const figure = figures.get(id);
    if (!figure) return;
    const { rows, columns } = figure.layout.meta;
    const [width, height] = [columns * 220, rows * 160];
    const { lines, ...picture } = compose(figure, width, height);
    picture.layout.paper_bgcolor = getComputedStyle(document.body).backgroundColor;
    const scale = width > 4000 ? 1 : 2;
    const tiles = el("img", { src: await Plotly.toImage(picture, { format: "png", width, height, scale }) });
    await tiles.decode();
    const canvas = el("canvas", { width: width * scale, height: height * scale });
    const pen = canvas.getContext("2d");
    pen.scale(scale, scale);
    pen.drawImage(tiles, 0, 0, width, height);
    for (const { text, x, y, size, weight, colour, end } of lines) {
      Object.assign(pen, { font: `${weight} ${size}px ${figure.layout.font.family}`, fillStyle: colour, textAlign: end ? "end" : "start" });
      pen.fillText(text, x, y + size * BASELINE);
    }
    const href = canvas.toDataURL();
    el("a", { href, download: "map.png" }).click();
  };

  /** The size to draw at. `zoom` is null until the user has chosen one. */
  function sizeOf({ rows, columns }, room, zoom) {
    const tight = room.width / columns < LEGIBLE.width || room.height / rows < LEGIBLE.height;
    const scrolls = tight && zoom !== "fit";
    const side = (name, count) => {
      const taken = (scrolls ? SCROLLBAR : 0) + (tight && name === "height" ? ZOOM_BAR : 0);
      const fitting = Math.min((room[name] - taken) / count, LARGEST[name]);
      const comfortable = fitting < LEGIBLE[name] ? ROOMY[name] : fitting;
      return Math.floor(count * (scrolls ? comfortable * (zoom ?? 1) : fitting));
    };
    return { width: side("width", columns), height: side("height", rows), tight };
  }

  function moveFocus(event, tiles, tile) {
    const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const next = tiles.findIndex((t) => t.row === tile.row + step[0] && t.column === tile.column + step[1]);
    event.currentTarget.parentElement.children[next]?.focus();
  }

  function Zoom({ zoom, setZoom }) {
    const by = (factor) => () => setZoom(clamp((typeof zoom === "number" ? zoom : 1) * factor, 0.4, 2.5));
    const control = (text, label, onClick) => h("button", { className: "button small", "aria-label": label, onClick }, text);
    return h(
      "div",
      { className: "grid-zoom hint" },
      "A large map: scroll, or zoom",
      control("−", "Zoom out", by(0.8)),
      control("Fit", "Fit the whole map", () => setZoom("fit")),
      control("+", "Zoom in", by(zoom === "fit" ? 1 : 1.25)),
    );
  }

  /** A box with a title, a line of text and some facts, beside the element that has this `box`. */
  explorer.HoverBox = ({ box, title, text, facts }) => {
    const style = {
      ...(box.right + 280 < innerWidth ? { left: box.right + 6 } : { right: innerWidth - box.left + 6 }),
      ...(box.top < innerHeight * 0.6 ? { top: box.top } : { bottom: innerHeight - box.bottom }),
    };
    return h(
      "div",
      { className: "grid-hover", style, "aria-hidden": true },
      h("strong", null, title),
      h("p", null, text),
      ...facts.map((fact) => h("p", { className: "hint" }, fact)),
    );
  };

  function Hover({ tile, box }) {
    const facts = [...(tile.notes.length ? tile.notes : [tile.count]), `Unit ${tile.path}`];
    return h(explorer.HoverBox, { box, title: tile.title || "Empty unit", text: tile.labels.join(" · "), facts });
  }

  explorer.Grid = ({ id, figure, label, config, fit, setProps }) => {
    const [frame, plot, words] = [useRef(), useRef(), useRef()];
    const [room, setRoom] = useState(null);
    const [zoom, setZoom] = useState(fit ? "fit" : null);
    const [hovered, setHovered] = useState(null);
    const [theme, setTheme] = useState(0);
    const meta = figure?.layout?.meta;
    const size = meta && room?.width > 20 && room?.height > 20 ? sizeOf(meta, room, zoom) : null;

    useLayoutEffect(() => {
      const [box, drawn] = [frame.current, plot.current];
      const measure = () => setRoom({ width: box.clientWidth, height: box.clientHeight });
      const observer = new ResizeObserver(measure);
      const onTheme = () => setTheme((count) => count + 1);
      measure();
      observer.observe(box);
      addEventListener("lexmap:theme", onTheme);
      return () => {
        observer.disconnect();
        removeEventListener("lexmap:theme", onTheme);
        window.Plotly?.purge(drawn);
      };
    }, []);

    useLayoutEffect(() => {
      let wanted = true;
      figures.set(id, meta && figure);
      plotly.then(async () => {
        if (!wanted || !size) return;
        const drawn = plot.current;
        const { lines, ...tiles } = compose(figure, size.width, size.height);
        write(words.current, lines);
        await Plotly.react(drawn, { ...tiles, config: { ...config, staticPlot: true } });
        drawn.dataset.drawn = meta.tiles[0]?.path ?? "";
        drawn.dispatchEvent(new CustomEvent("lexmap:drawn", { bubbles: true }));
      });
      return () => void (wanted = false);
    }, [figure, size?.width, size?.height, theme]);

    const stop = Math.max(0, meta?.tiles.findIndex((tile) => tile.selected) ?? 0);
    useEffect(() => {
      if (size?.tight) frame.current.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }, [meta?.tiles[stop]?.path, size?.tight]);

    // Tab stops at one tile, and the arrow keys reach the others. Links are keyed by position, so that the focus
    // stays in place when a click opens the map below.
    const link = (tile, index) => {
      const hover = (event) => setHovered({ figure, tile, box: event.target.getBoundingClientRect() });
      const unhover = () => setHovered(null);
      const region = meta.lands.find((land) => land.tiles.includes(index));
      const facts = [tile.title || "Empty unit", region && `in ${region.name}`, tile.count, tile.badge, tile.marked && "marked", tile.has_child && "has finer units"];
      return h(tile.go ? "a" : "button", {
        key: index,
        className: tile.marked ? "tile marked" : "tile",
        href: tile.go ? `?${new URLSearchParams(Object.entries(tile.go).filter(([, value]) => value))}` : undefined,
        style: { gridRow: tile.row + 1, gridColumn: tile.column + 1 },
        tabIndex: index === stop ? 0 : -1,
        "aria-label": facts.filter(Boolean).join(", "),
        "aria-current": tile.selected || undefined,
        "data-go": tile.go ? JSON.stringify(tile.go) : undefined,
        "data-path": tile.path,
        onClick: () => setProps?.({ picked: { path: tile.path, at: Date.now() } }),
        onKeyDown: (event) => moveFocus(event, meta.tiles, tile),
        onMouseEnter: hover,
        onMouseLeave: unhover,
        onFocus: (event) => event.target.matches(":focus-visible") && hover(event),
        onBlur: unhover,
      });
    };
    const template = meta && { gridTemplate: `repeat(${meta.rows}, 1fr) / repeat(${meta.columns}, 1fr)` };
    return h(
      "div",
      { id, className: "grid", ref: frame },
      h(
        "div",
        { className: "grid-scroll" },
        h(
          "div",
          { className: "grid-canvas", hidden: !size, style: size && { width: size.width, height: size.height } },
          h("div", { ref: plot, "aria-hidden": true }),
          h("svg", { ref: words, className: "grid-words", "aria-hidden": true, fontFamily: figure?.layout?.font?.family }),
          h("div", { className: "grid-links", role: "group", "aria-label": label, style: template }, meta?.tiles.map(link)),
        ),
      ),
      size?.tight && h(Zoom, { zoom, setZoom }),
      hovered && hovered.figure === figure && h(Hover, { key: hovered.tile.path, ...hovered }),
    );
  };
})();
