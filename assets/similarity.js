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
