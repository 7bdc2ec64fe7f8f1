// Escape closes a comparison, and not the document panel that lies under it.
addEventListener(
  "keydown",
  (event) => {
    const back = event.key === "Escape" && document.querySelector(".xml-compare-back");
    if (back) {
      event.stopPropagation();
      back.click();
    }
  },
  { capture: true },
);

// A provision's name in the summary leads to its redline, and takes the keyboard's focus along.
addEventListener("click", (event) => {
  const target = document.getElementById(event.target.closest("button[data-jump]")?.dataset.jump);
  target?.scrollIntoView();
  target?.focus({ preventScroll: true });
});
