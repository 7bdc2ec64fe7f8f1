// The browser's half of `picks` in explorer/views/evaluate/form.py.
(window.explorer ??= {}).Picks = ({ id, kind, label, options, value, setProps }) => {
  const h = React.createElement;
  const [chosen, setChosen] = React.useState(value);
  const pick = (option) => {
    const others = chosen.filter((other) => other !== option);
    const next = kind === "radio" ? [option] : others.length < chosen.length ? others : [...chosen, option];
    setChosen(next);
    setProps({ value: next });
  };
  const box = (option) => h("input", { type: kind, name: id, checked: chosen.includes(option), onChange: () => pick(option) });
  return h(
    "div",
    { className: "checks study-picks", role: "group", "aria-label": label },
    options.map(([option, text]) => h("label", { key: option }, box(option), h("span", null, text))),
  );
};
