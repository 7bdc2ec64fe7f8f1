// An evaluator's page. It knows sets only by their position on screen, never by their method. `el` is from dom.js.
import { allSaved, ask, save } from "./saving.js";

const NEITHER = -1;
const byId = (id) => document.getElementById(id);
const letter = (position) => "ABCD"[position];
let study, place, item, loading;

const button = (text, key, onclick, kind = "") =>
  el(`button.button${kind}`, { type: "button", "data-key": key, onclick }, text, key && el("kbd", { "aria-hidden": "true" }, key));
const choice = (type, name, text, checked, onchange, key) =>
  el("label.evaluator-choice", {}, el("input", { type, name, checked, onchange, "data-key": key }), el("span", {}, text));
const itemUrl = (index) => `rounds/${study.round}/items/${study.items[index].number}`;

/** Saves one change. The control that made it is marked as unsaved until the server has it. */
function change(field, value, set, control) {
  const [entry, shown] = [study.items[place], item];
  control?.classList.add("unsaved");
  save(itemUrl(place), { field, value, set }, (reply, isLast) => {
    if (isLast && shown === item) showSaved(reply);
    if (entry.done === reply.done) return;
    entry.done = reply.done;
    drawItems();
  });
}

/** Shows the choices as the server has them. It may have added the last round's, or some from another device. */
function showSaved({ sets, best }) {
  document.querySelectorAll(".unsaved").forEach((control) => control.classList.remove("unsaved"));
  const tick = (name, isTicked) => document.getElementsByName(name).forEach((box, n) => (box.checked = isTicked(n)));
  sets.forEach(({ rating, struck }, position) => {
    tick(`rating-${position}`, (n) => n + 1 === rating);
    tick(`strike-${position}`, (n) => struck.includes(n));
  });
  tick("best", (n) => n === (best === NEITHER ? sets.length : best));
}

const saving = (field, value, set) => ({ target }) => change(field, value, set, target.parentElement);

function textBox(label, field, text, set, rows = 2) {
  const oninput = ({ target }) => change(field, target.value, set, target);
  return el("label.field", {}, el("span.hint", {}, label), el("textarea", { rows, maxlength: study.longest, oninput }, text));
}

// Moving about

async function open(index) {
  if (loading) return;
  loading = document.querySelector(".evaluator").inert = true;
  await allSaved();
  const shown = index < study.items.length ? await ask(itemUrl(index)) : undefined;
  loading = document.querySelector(".evaluator").inert = false;
  if (shown === null) return;
  const isRead = index === place && shown?.step !== item?.step;
  [place, item] = [index, shown];
  history.replaceState(null, "", item ? `#${place + 1}` : location.pathname);
  drawItems();
  if (item) drawItem(isRead);
  else drawEnd();
}

function drawItems() {
  const done = study.items.filter((entry) => entry.done).length;
  const step = (entry, index) => {
    const about = { "aria-current": index === place && "step", "aria-label": `Item ${index + 1}${entry.done ? ", done" : ""}` };
    return el(entry.done ? "button.done" : "button", { type: "button", ...about, onclick: () => open(index) }, index + 1);
  };
  byId("items").replaceChildren(el("span.hint", {}, `${done} of ${study.items.length} done`), ...study.items.map(step));
  // Not `scrollIntoView`, which on a phone would also scroll the page.
  const current = byId("items").querySelector("[aria-current]");
  if (current) byId("items").scrollLeft = current.offsetLeft - byId("items").clientWidth / 2;
}

function drawEnd() {
  const left = study.items.findIndex((entry) => !entry.done);
  const more = study.round < study.rounds ? " If there is another round, the same link leads to it." : "";
  const [title, advice] = !study.round
    ? ["This study has ended", "Thank you for taking part."]
    : left < 0
      ? ["All done for this round", `Thank you. You can change your answers until the round is closed.${more}`]
      : ["Some items are not finished", "An item is finished when every set has a rating and you have picked the better."];
  const back = left >= 0 && button(`Go to item ${left + 1}`, "N", () => open(left), ".primary");
  byId("main").className = "";
  byId("main").replaceChildren(el("div.empty", {}, el("h2.empty-title", {}, title), el("p", {}, advice), back));
  byId("footer").replaceChildren();
  byId("main").focus();
}

// An item: passages, and the task of its step

function reading(passages, title) {
  const one = (passage, n) =>
    el(
      "article",
      {},
      el("p.eyebrow", {}, `${title}: ${n + 1} of ${passages.length}`),
      el("h3", {}, passage.title, " ", el("span.hint", {}, passage.pinpoint)),
      passage.text.split(/\n+/).map((text) => el("p.prose", { lang: item.language || null }, text)),
    );
  return el("section.card.evaluator-reading", { tabindex: 0, "aria-label": title }, passages.map(one));
}

/** On a phone the task lies below the passages, and a focused text box would cover them with a keyboard. */
const isTaskBelow = () => Boolean(document.querySelector(".evaluator-lead")?.offsetParent);

/** `isRead` says that the evaluator comes from an earlier step of this item, which had the same passages. */
function drawItem(isRead) {
  const { title, advice, cards, controls, forward } = STEPS[item.step]();
  const apart = item.readings.length > 1;
  const heading = el("div.evaluator-heading", {}, el("h2", {}, title), el("p.hint", {}, advice));
  const reasons = item.feedback?.reasons.map((text) => el("blockquote", {}, `Could not judge: ${text}`)) ?? [];
  const reason = textBox("Why can you not judge this item? (optional)", "reason", item.reason);
  const own = cards.map((card, n) => apart && el("div.stack", {}, card, reading(item.readings[n], `Passages ${letter(n)}`)));
  const task = el("div.stack.evaluator-task", {}, heading, reason, reasons, el("div.evaluator-cards", {}, apart ? own : cards));
  byId("main").className = apart ? "evaluator-apart" : "evaluator-together";
  const skip = button("Go to the answer", null, () => task.scrollIntoView());
  const lead = el("div.evaluator-lead", {}, el("h2", {}, title), el("div.spread", {}, el("span.hint", {}, "Read the passages first."), skip));
  byId("main").replaceChildren(...(apart ? [] : [lead, reading(item.readings[0], "Typical passages")]), task);
  byId("main").scrollTop = 0;
  scrollTo(0, 0);

  const next = () => open(place + 1);
  const onward = el("div.row");
  function showJudging() {
    reason.hidden = !item.cannot_judge;
    [...cards, ...controls].forEach((part) => (part.inert = item.cannot_judge));
    const [text, act] = (!item.cannot_judge && forward) || ["Next", next];
    onward.replaceChildren(place > 0 ? button("Previous", "P", () => open(place - 1)) : "", button(text, "N", act, ".primary"));
  }
  const toggle = ({ target }) => {
    change("cannot_judge", (item.cannot_judge = target.checked), undefined, target.parentElement);
    showJudging();
  };
  showJudging();
  byId("footer").replaceChildren(...controls, choice("checkbox", "cannot", "Cannot judge", item.cannot_judge, toggle, "X"), onward);
  const isBelow = isTaskBelow();
  const start = cards[0].querySelector("textarea[rows='7']") ?? cards[0];
  (item.cannot_judge || isBelow ? byId("main") : start).focus({ preventScroll: true });
  if (isBelow && isRead) task.scrollIntoView();
}

const handIn = (field, value) => {
  change(field, value);
  open(place);
};

function handInDescriptors() {
  const isEmpty = [...document.querySelectorAll(".evaluator-cards textarea")].some((box) => !box.value.trim());
  if (isEmpty) byId("empty").showModal();
  else handIn("described", true);
}

const STEPS = {
  describe: () => ({
    title: "How would you describe these passages?",
    advice: "Write the descriptors that an index should have for them, in the passages' language. Once you go on, they cannot be changed.",
    cards: item.descriptors.map((text, n) => {
      const which = item.descriptors.length > 1 ? ` for passages ${letter(n)}` : "";
      return el("div.card", {}, textBox(`Your descriptors${which}, one to a line`, "descriptors", text, n, 7));
    }),
    controls: [],
    forward: ["Hand in descriptors", handInDescriptors],
  }),

  spot() {
    let suspect = null;
    const reminder = el("p.notice.warn", { role: "alert", hidden: true }, "Choose a label, or “I cannot tell”.");
    const options = [...item.lineup.entries(), [NEITHER, "I cannot tell"]].map(([index, text]) => {
      const key = index >= 0 && index < 9 ? index + 1 : null;
      return choice("radio", "suspect", text, false, () => ((suspect = index), (reminder.hidden = true)), key);
    });
    const group = { role: "radiogroup", "aria-label": "The intruder", tabindex: -1 };
    const confirm = () => (suspect === null ? (reminder.hidden = false) : handIn("suspect", suspect));
    return {
      title: "Which label does not belong?",
      advice: "One of these comes from a group on another subject. You have one try.",
      cards: [el("div.card.evaluator-lineup", group, options, reminder)],
      controls: [],
      forward: ["Name the intruder", confirm],
    };
  },

  rate() {
    const { feedback, sets } = item;
    const pick = (value, text, key, votes) =>
      choice("radio", "best", feedback ? `${text} (${votes})` : text, item.best === value, saving("best", value), key);
    const best = el(
      "div.row.evaluator-best",
      { role: "radiogroup", "aria-labelledby": "best", tabindex: -1 },
      el("strong", { id: "best" }, sets.length > 2 ? "Which is best?" : "Which is better?"),
      sets.map((_, n) => pick(n, `Set ${letter(n)}`, letter(n), feedback?.sets[n].preferred)),
      pick(NEITHER, "Neither", "=", feedback?.neither),
      feedback && el("span.hint", {}, `In brackets, the panel's votes.${ownVote(feedback.own?.best)}`),
    );
    const apart = item.readings.length > 1 ? "Judge each set against the passages below it. " : "";
    const again = feedback ? "This item has no consensus yet. Keep or change your answer. " : "";
    return {
      title: study.question,
      advice: `${again}${apart}Tick a label to strike it out.`,
      cards: sets.map(setCard),
      controls: feedback?.own ? [best, button("Keep my answer", "K", () => handIn("keep", true))] : [best],
    };
  },
};

const ownVote = (best) => (best == null ? "" : ` Yours: ${best === NEITHER ? "neither" : `set ${letter(best)}`}.`);

function setCard(set, position) {
  const name = `Set ${letter(position)}`;
  const labels = set.labels.map((text, index) => {
    const onchange = ({ target }) => change(target.checked ? "strike" : "restore", index, position, target.parentElement);
    const box = el("input", { type: "checkbox", name: `strike-${position}`, checked: set.struck.includes(index), onchange, "aria-label": `Strike out ${text}` });
    return el("label", { lang: item.language || null }, box, el("span", {}, text));
  });
  const points = Array.from({ length: study.scale }, (_, n) =>
    choice("radio", `rating-${position}`, n + 1, set.rating === n + 1, saving("rating", n + 1, position)),
  );
  return el(
    "section.card.stack.evaluator-set",
    { tabindex: -1, "aria-label": name },
    el("h3", {}, name),
    el("div.evaluator-labels", {}, labels),
    el(
      "div",
      {},
      el("div.evaluator-scale", { role: "radiogroup", "aria-label": `Rating of ${name}` }, points),
      el("div.spread.hint", {}, study.anchors.map((anchor) => el("span", {}, anchor))),
    ),
    item.feedback && panelView(item.feedback.sets[position]),
    textBox("Comment on this set. Others may see it under another letter.", "comment", set.comment, position),
  );
}

function panelView({ spread, own, comments }) {
  const bar = (count) => el("div", {}, count || "", el("i", {}));
  const bars = spread?.counts.map(bar) ?? [];
  bars.forEach((element, n) => (element.lastChild.style.height = `${(24 * spread.counts[n]) / Math.max(...spread.counts)}px`));
  const spoken = spread?.counts.map((count, n) => `${count} rated ${n + 1}`).join(", ");
  return el(
    "div.evaluator-panel",
    {},
    spread && el("div.evaluator-bars", { role: "img", "aria-label": spoken }, bars),
    el("p", {}, spread ? `Panel: median ${spread.median}, middle half ${spread.lower_quartile} to ${spread.upper_quartile}` : "Nobody rated this yet."),
    el("p", {}, el("strong", {}, own ? `You gave ${own.rating}` : "You gave no rating"), own?.comment && `: ${own.comment}`),
    comments.map((text) => el("blockquote", {}, text)),
  );
}

// Keys

function rateByKey(point) {
  const cards = [...document.querySelectorAll(".evaluator-set")];
  const card = cards.find((one) => one.contains(document.activeElement)) ?? cards.find((one) => !one.querySelector(".evaluator-scale :checked"));
  const radio = card?.querySelectorAll(".evaluator-scale input")[point - 1];
  if (!radio || card.inert) return;
  radio.click();
  (cards[cards.indexOf(card) + 1] ?? document.querySelector(".evaluator-best")).focus();
}

addEventListener("keydown", (event) => {
  if (event.key === "Escape" && event.target.matches("textarea")) (event.target.closest(".evaluator-set") ?? byId("main")).focus();
  if (loading || event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.target.closest("textarea, dialog")) return;
  const control = [...document.querySelectorAll("[data-key]")].find(({ dataset }) => dataset.key === event.key.toUpperCase());
  if (control && !control.closest("[inert]")) {
    event.preventDefault();
    control.click();
  } else if (/^[1-9]$/.test(event.key)) rateByKey(Number(event.key));
});

// The second click of a double click would hit the button of the next step, which has taken this one's place.
const once = (event) => event.detail > 1 && event.target.closest("button") && event.stopPropagation();
addEventListener("click", once, true);

// A dialog that closes gives a text box its focus back, but not always its caret.
const focusEmptyBox = () => [...document.querySelectorAll("textarea[rows='7']")].find((box) => !box.value.trim())?.select();
byId("empty").onclose = focusEmptyBox;
byId("help").onclose = () => isTaskBelow() || focusEmptyBox();

byId("help-button").onclick = () => byId("help").showModal();
byId("hand-in-empty").onclick = () => handIn("described", true);

await allSaved();
if ((study = await ask("overview"))) {
  byId("name").textContent = `${study.name} (evaluator)`;
  byId("round").textContent = study.round ? `Round ${study.round} of at most ${study.rounds}` : "";
  byId("items").hidden = !study.round;
  const [asked, left] = [Number(location.hash.slice(1)) - 1, study.items.findIndex((entry) => !entry.done)];
  await open(study.items[asked] ? asked : left < 0 ? study.items.length : left);
  if (!study.begun && study.round) byId("help").showModal();
}
