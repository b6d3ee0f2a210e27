// What the build wrote into the page.

/**
 * @type {{root: string, twins: Record<string, string>}}
 */
export const site = JSON.parse(document.getElementById("tr-site")?.textContent ?? "");

export const rootUrl = new URL(site.root, location.href);

/**
 * @param {string} label
 * @param {() => void} onClick
 */
export function button(label, onClick) {
  const element = Object.assign(document.createElement("button"), {
    type: "button",
    className: "tr-button tr-small",
    textContent: label,
  });
  element.addEventListener("click", onClick);
  return element;
}
