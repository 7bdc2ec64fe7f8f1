// The address holds the view: #(6,1)(2,2) for a unit, #(6,1)/17 for a document seen from there. `el` is from dom.js.
const { name, run, noun, regions, maps, units, documents, newest } = JSON.parse(document.getElementById("content").textContent);
const byPath = new Map(units.map((unit) => [unit.path, unit]));
const [map, trail, legend, panel, find] = ["map", "trail", "legend", "panel", "find"].map((id) => document.getElementById(id));
const PAGE = 50;

const steps = (path) => path.match(/\(\d+,\d+\)/g) ?? [];
const above = (path) => steps(path).slice(0, -1).join("");
const lineage = (path) => steps(path).map((_, depth, all) => byPath.get(all.slice(0, depth + 1).join("")));
const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const titleOf = (unit) => unit.title || unit.path;
const hint = (text) => el("p.hint", {}, text);
const folded = (text) =>
  text.normalize("NFD").replace(/[\p{M}\u00ad]/gu, "").replace(/[\p{Pd}−]/gu, "-").replace(/[‘’]/g, "'").toLowerCase();

function pinpoints(index, within) {
  const found = documents[index][2].filter(([leaf]) => within(units[leaf].path)).map(([, pinpoint]) => pinpoint);
  return [...new Set(found)].filter(Boolean).join("; ");
}

function list(heading, items, draw) {
  if (!items.length) return [];
  const rows = el("ul.list");
  const more = el("button", { type: "button" }, "Show more");
  more.onclick = () => {
    rows.append(...items.slice(rows.children.length, rows.children.length + PAGE).map((item) => el("li", {}, draw(item))));
    more.hidden = rows.children.length === items.length;
  };
  more.onclick();
  return [el("h3", {}, heading), el("div", {}, rows, more)];
}

const documentRow = (path) => (index) => [
  el("a", { href: `#${path}/${index}` }, documents[index][0]),
  hint(documents[index][1]),
  path && el("p", {}, pinpoints(index, (leaf) => leaf.startsWith(path))),
];
const unitLink = (unit) => el("a", { href: `#${unit.path}` }, lineage(unit.path).map(titleOf).join(" › "));

/** A region's colour. Those of neighbouring numbers are far apart on the colour wheel. */
const colourOf = (number) => (regions[number][2] ? "var(--line)" : `oklch(var(--region) ${(220 + 137 * number) % 360})`);

function regionKey(number) {
  const key = el("span.region", {}, regions[number][0]);
  key.style.setProperty("--high", colourOf(number));
  return key;
}

function tile(unit, most, chosen, marked) {
  if (!unit.documents.length) return el("div.tile.bare");
  const labels = unit.labels.filter((label) => label.toLowerCase() !== unit.title.toLowerCase());
  const count = [el("span", {}, counted(unit.documents.length, "document")), unit.path in maps && el("span", {}, "›")];
  const link = el(
    marked(unit) ? "a.tile.marked" : "a.tile",
    { href: `#${unit.path}`, title: [unit.title, ...labels].join("\n") },
    el("strong", {}, titleOf(unit)),
    el("span.labels", {}, labels.map((label) => el("span", {}, label))),
    el("span.count", {}, count),
  );
  link.style.setProperty("--share", `${Math.round(30 + 60 * Math.sqrt(unit.documents.length / most))}%`);
  const region = regions.findIndex(([, paths]) => paths.includes(steps(unit.path)[0]));
  if (region >= 0) link.style.setProperty("--high", colourOf(region));
  if (unit.path === chosen) link.setAttribute("aria-current", "true");
  return link;
}

function drawMap(path, marked) {
  const shown = path in maps ? path : above(path);
  const held = units.filter((unit) => above(unit.path) === shown);
  const most = Math.max(...held.map((unit) => unit.documents.length));
  const focused = map.contains(document.activeElement);
  map.style.setProperty("--rows", maps[shown][0]);
  map.style.setProperty("--columns", maps[shown][1]);
  map.replaceChildren(...held.map((unit) => tile(unit, most, path, marked)));
  if (focused) (map.querySelector("[aria-current]") ?? map).focus();
  const links = lineage(path).map((unit) => el("a", { href: `#${unit.path}` }, titleOf(unit)));
  trail.replaceChildren(el("a", { href: "#" }, `All ${noun}s`), ...links);
  legend.replaceChildren(...(shown ? [] : [...regions.keys()].map(regionKey)));
}

function aboutCollection() {
  const advice = `Neighbouring tiles are on related ${noun}s. Choose one to see its documents; › marks a finer map.`;
  return [el("h2", {}, name), el("p", {}, advice), list("Documents, newest first", newest, documentRow(""))];
}

function aboutUnit(unit) {
  const [text, citation] = unit.excerpt ?? [];
  return [
    el("h2", {}, titleOf(unit)),
    hint(`${unit.path} · ${counted(unit.documents.length, "document")}`),
    el("ul.chips", {}, unit.labels.map((label) => el("li", {}, label))),
    text ? [el("h3", {}, "From a typical passage"), el("blockquote", {}, text), hint(citation)] : [],
    list("Documents, typical first", unit.documents, documentRow(unit.path)),
  ];
}

function aboutDocument(index) {
  const [title, facts, passages] = documents[index];
  const leaves = [...new Set(passages.map(([leaf]) => units[leaf]))];
  const row = (unit) => [unitLink(unit), el("p", {}, pinpoints(index, (leaf) => leaf === unit.path))];
  return [el("h2", {}, title), hint(facts), list("Where its passages are", leaves, row)];
}

function finding(words) {
  const has = (text) => words.every((word) => text.includes(word));
  const subjects = units.filter((unit) => has((unit.words ??= folded([unit.title, ...unit.labels].join(" ")))));
  const named = [...documents.keys()].filter((index) => has(folded(documents[index].slice(0, 2).join(" "))));
  const contents = [
    hint(`${counted(subjects.length, noun)} and ${counted(named.length, "document")} by label, title or number.`),
    list(`${noun}s`, subjects, (unit) => [unitLink(unit), hint(unit.labels.join(", "))]),
    list("Documents", named, documentRow("")),
  ];
  return [contents, (unit) => subjects.some((found) => found.path.startsWith(unit.path))];
}

function draw() {
  const [wanted, number] = location.hash.slice(1).replace(/%2[89C]/gi, decodeURIComponent).split("/");
  const path = byPath.has(wanted) ? wanted : "";
  const words = folded(find.value).split(/\s+/).filter(Boolean);
  const index = /^\d+$/.test(number) && number < documents.length ? Number(number) : null;
  const [contents, marked] = words.length
    ? finding(words)
    : index !== null
      ? [aboutDocument(index), (unit) => unit.documents.includes(index)]
      : [path ? aboutUnit(byPath.get(path)) : aboutCollection(), () => false];
  drawMap(path, marked);
  panel.replaceChildren(...contents.flat());
  panel.scrollTop = 0;
}

document.getElementById("size").textContent = `${counted(documents.length, "document")} · ${run} · made with lexmap`;
find.oninput = draw;
function follow() {
  find.value = "";
  draw();
}
addEventListener("hashchange", follow);
// A link to the view that is already open changes no address, but must still end the search.
addEventListener("click", ({ target }) => find.value && target.closest("a")?.hash === location.hash && follow());
draw();
