// Runs in the page's head, so that the first paint already has the right colours.
(() => {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");

  function apply() {
    root.dataset.theme = localStorage.getItem("lexmap-theme") || (system.matches ? "dark" : "light");
    dispatchEvent(new Event("lexmap:theme"));
  }

  document.addEventListener("click", (event) => {
    if (!event.target.closest("[data-theme-switch]")) return;
    localStorage.setItem("lexmap-theme", root.dataset.theme === "dark" ? "light" : "dark");
    apply();
  });
  system.addEventListener("change", apply);
  apply();
})();
