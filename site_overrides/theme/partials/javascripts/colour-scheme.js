// Follows the system's light or dark scheme, unless the user has chosen the other. This script is
// inline, so that the page is never painted in the wrong one.
{
  const isDark = matchMedia("(prefers-color-scheme: dark)");
  const system = () => (isDark.matches ? "slate" : "default");
  const chosen = __md_get("__palette_is_chosen") !== false && __md_get("__palette")?.color?.scheme;
  const { dataset } = document.body;
  dataset.mdColorScheme = chosen || system();
  addEventListener("click", ({ target }) => {
    if (!target.closest?.("[data-switch-scheme]")) return;
    const scheme = dataset.mdColorScheme === "slate" ? "default" : "slate";
    dataset.mdColorScheme = scheme;
    __md_set("__palette", { color: { scheme } });
    __md_set("__palette_is_chosen", scheme !== system());
  });
}
