// The router and the renderer: the browser's half of explorer/views/page.py and components.py.
// Each `explorer.Name` is a React component, which Python creates with `components.scripted("Name")`.
(() => {
  const explorer = (window.explorer ??= {});
  const { createElement: h, Fragment, useEffect, useLayoutEffect, useRef, useState, useSyncExternalStore } = React;

  // The router. A link holds only its changes to the URL, so it need not be drawn again when other parameters change.

  /** A `wanted` name that is empty or ends in a dot is a prefix. */
  const matches = (name, wanted) => name === wanted || (/^$|\.$/.test(wanted) && name.startsWith(wanted));

  /** The current URL with these changes: {parameter: its new values}. */
  function changed(changes) {
    const parameters = new URLSearchParams(location.search);
    for (const [name, values] of Object.entries(changes)) {
      [...parameters.keys()].filter((key) => matches(key, name)).forEach((key) => parameters.delete(key));
      [values ?? []].flat().forEach((value) => value !== "" && parameters.append(name, value));
    }
    const search = parameters.toString().replace(/%2[89C]/g, decodeURIComponent);
    return location.pathname + (search && `?${search}`);
  }

  function navigate(method, changes) {
    const url = changed(changes);
    // A link to where the page already is changes no address, but a panel may have to scroll there again.
    if (url === location.pathname + location.search) return dispatchEvent(new CustomEvent("lexmap:again", { detail: changes }));
    history[method](explorer.nextEntry(changes), "", url);
    dispatchEvent(new PopStateEvent("popstate"));
  }
  explorer.go = (changes) => navigate("pushState", changes);

  /** See `page.pin_run`. The address may have moved on since the server saw it. */
  function pin([named, id]) {
    if ((new URLSearchParams(location.search).get("run") ?? "") === named) navigate("replaceState", { run: id });
  }

  function subscribe(listener) {
    addEventListener("popstate", listener);
    return () => removeEventListener("popstate", listener);
  }
  const useSearch = () => useSyncExternalStore(subscribe, () => location.search);
  explorer.useSearch = useSearch;

  /** Sets `search`, and so triggers Dash's callbacks, only when one of the parameters in `names` has changed. */
  explorer.Watch = ({ names, search, setProps }) => {
    const now = useSearch();
    const watched = (text) =>
      JSON.stringify([...new URLSearchParams(text)].filter(([key]) => names.some((name) => matches(key, name))).sort());
    // After a change of tab, Dash stores the first value but does not hand it back, so it is remembered here too.
    const told = useRef();
    const tell = () => setProps({ search: (told.current = now) });
    useLayoutEffect(() => void (search == null ? tell() : (told.current = search)), [search]);
    useLayoutEffect(() => void (watched(told.current) !== watched(now) && tell()), [now, search]);
    return null;
  };

  // Clicks and keys

  function openDialog(id) {
    const dialog = document.getElementById(id);
    dialog?.showModal();
    if (!dialog?.matches(".wide")) dialog?.querySelector("textarea, input[type=text]")?.focus();
  }
  const closeDialog = (id) => document.getElementById(id)?.close();
  const CLICKS = {
    open: openDialog,
    close: closeDialog,
    picture: (id) => explorer.savePicture(id),
    send: (store, element) =>
      dash_clientside.set_props(store, { data: { value: JSON.parse(element.dataset.value), at: Date.now() } }),
  };

  function closeMenus(except) {
    for (const menu of document.querySelectorAll("details.menu[open]")) {
      if (menu === except) continue;
      // A hidden item would lose the keyboard's focus.
      if (menu.contains(document.activeElement)) menu.querySelector("summary").focus();
      menu.open = false;
    }
  }

  // A menu may open at the foot of a list that scrolls.
  const showItems = ({ target }) => target.matches?.(".menu[open]") && target.lastChild.scrollIntoView({ block: "nearest" });
  document.addEventListener("toggle", showItems, true);

  document.addEventListener("click", (event) => {
    closeMenus(event.target.closest("summary")?.parentElement);
    for (const [name, act] of Object.entries(CLICKS)) {
      const element = event.target.closest(`button[data-${name}]`);
      if (element) act(element.dataset[name], element);
    }
    const link = event.target.closest("a[data-go]");
    if (link && !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey)) {
      event.preventDefault();
      link.closest("dialog")?.close();
      explorer.go(JSON.parse(link.dataset.go));
    }
  });

  // A double click must not save twice, or mark the passage that has moved up.
  const once = (event) => event.detail > 1 && event.target.closest(".dialog .primary, .marking") && event.stopPropagation();
  document.addEventListener("click", once, true);

  // Before a link can be copied or opened in a new tab, its href is set to the whole URL that it leads to.
  for (const type of ["pointerover", "pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => {
      const link = event.target.closest?.("a[data-go]");
      if (link) link.href = changed(JSON.parse(link.dataset.go));
    });
  }

  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      if (!document.querySelector("dialog[open], .menu[open], input:focus")) document.querySelector("a.escape")?.click();
      closeMenus();
    }
    if (event.key === "/" && !event.target.closest("input, textarea, select, dialog, [contenteditable]")) {
      event.preventDefault();
      document.querySelector(".header-search input")?.select();
    }
  });

  /** Runs what callbacks ask for through `page.go`, `page.toast` and the like. Each property is [value, time]. */
  explorer.Commands = (commands) => {
    const holder = useRef();
    // Hiding the popover and showing it again lifts the toast above any open dialog.
    const toast = () => [false, true].forEach((shown) => holder.current.togglePopover(shown));
    const acts = { go: explorer.go, open: openDialog, close: closeDialog, load: (url) => location.assign(url), pin, toast };
    for (const [name, act] of Object.entries(acts)) {
      useEffect(() => void (commands[name] && act(commands[name][0])), [commands[name]?.[1]]);
    }
    const [{ message, trouble } = {}, key] = commands.toast ?? [];
    const note = message && h("div", { key, className: trouble ? "toast trouble" : "toast" }, message);
    return h("div", { id: "toast", role: "status", popover: "manual", ref: holder }, note);
  };

  // The header looks for a newer run whenever the page comes back into view, and now and then while it is in view.
  const glance = () =>
    !document.hidden && document.querySelector(".header") && dash_clientside.set_props("header-glance", { data: Date.now() });
  addEventListener("visibilitychange", glance);
  addEventListener("focus", glance);
  setInterval(glance, 20_000);

  /** Names the browser's tab. */
  explorer.Title = ({ text }) => void useEffect(() => void (document.title = text), [text]);

  // Controls that show and set one parameter of the URL

  function Search({ label, values, set }) {
    const [text, setText] = useState("");
    useEffect(() => setText(values[0] ?? ""), [values[0]]);
    const onChange = ({ target, nativeEvent }) => {
      setText(target.value);
      if (!target.value && !nativeEvent.inputType) set([]); // the field's own clear button
    };
    const onSubmit = (event) => {
      event.preventDefault();
      set([text.trim()]);
    };
    const field = { type: "search", value: text, placeholder: label, "aria-label": label, onChange };
    return h("form", { role: "search", onSubmit }, h("input", field));
  }

  function Select({ label, options, fallback, values, set }) {
    const value = options.some(([option]) => option === values[0]) ? values[0] : fallback;
    return h(
      "select",
      { value, "aria-label": label, onChange: (event) => set([event.target.value]) },
      options.map(([option, text]) => h("option", { key: option, value: option }, text)),
    );
  }

  /** A select that forgets its choice once it is left or opened, so that the same choice can be made again. */
  function Jump({ label, options, set }) {
    const [value, setValue] = useState("");
    const forget = () => setValue("");
    const onChange = ({ target }) => (setValue(target.value), target.value && set([target.value]));
    const onKeyDown = ({ key, altKey }) => (altKey || key === " " || key === "Enter") && forget();
    return h(
      "select",
      { value, "aria-label": label, onChange, onKeyDown, onBlur: forget, onPointerDown: forget },
      options.map(([option, text]) => h("option", { key: option, value: option }, text)),
    );
  }

  function Checks({ label, options, values, set }) {
    const [wanted, setWanted] = useState("");
    const [FEW, MANY] = [12, 100];
    const toggle = (value) => set(values.includes(value) ? values.filter((v) => v !== value) : [...values, value]);
    const found = options.filter(([, text]) => text.toLowerCase().includes(wanted.toLowerCase()));
    const narrow = { type: "search", placeholder: "Find…", "aria-label": `Find in ${label}` };
    const list = h(
      "div",
      { className: "checks", role: "group", "aria-label": label },
      options.length > FEW && h("input", { ...narrow, onChange: (event) => setWanted(event.target.value) }),
      found.slice(0, MANY).map(([value, text]) => {
        const box = h("input", { type: "checkbox", checked: values.includes(value), onChange: () => toggle(value) });
        return h("label", { key: value }, box, text);
      }),
      found.length > MANY && h("p", { className: "hint" }, `Type to find ${found.length - MANY} more.`),
    );
    const summary = h("summary", null, label, values.length > 0 && h("span", { className: "badge good" }, values.length));
    return h("details", { className: "fold" }, summary, list);
  }

  explorer.UrlControl = (props) => {
    const values = new URLSearchParams(useSearch()).getAll(props.name);
    const set = (chosen) => explorer.go({ ...props.also, [props.name]: chosen });
    return h({ search: Search, select: Select, jump: Jump, checks: Checks }[props.kind], { ...props, values, set });
  };

  // The renderer behind `components.static`. It turns Dash's JSON straight into React elements, and so skips the
  // state that Dash keeps for every component. A string always becomes a text node, never markup.

  function draw(node) {
    if (Array.isArray(node)) return h(Fragment, null, ...node.map(draw));
    if (node === null || typeof node !== "object") return node;
    if (node.namespace === "explorer") return h(explorer[node.type], node.props);
    const { children, ...props } = node.props;
    return h(node.type.toLowerCase(), props, ...[children ?? []].flat().map(draw));
  }

  explorer.Static = ({ tree }) => {
    const drawn = useRef({});
    if (drawn.current.tree !== tree) drawn.current = { tree, element: draw(tree) };
    return drawn.current.element;
  };
})();
