// Builds elements for every page that does without React. The HTML export has this script inline; the explorer and
// the evaluator's page load it from their own server. So it is a classic script that defines one global function.

/**
 * Makes an element, such as el("a.tile.marked", { href: "#", onclick }, "Taxation").
 *
 * `tag` may be followed by classes. Attributes named "on…" are event handlers, and those that are false, null or
 * undefined are left out. Children may come in arrays, and empty ones are skipped. A string always becomes a text
 * node, never markup.
 */
function el(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element[key] = value;
    else if (value !== false && value != null) element.setAttribute(key, value === true ? "" : value);
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}
