// Makes the phone's menu work by keyboard as well as by touch.

import { element, setUpPanel } from "./site.js";

const toggle = /** @type {HTMLInputElement} */ (element("#__drawer"));

export function closeMenu() {
  if (toggle.checked) toggle.click();
}

export function setUpMenu() {
  const menu = element(".md-sidebar--primary");
  const opener = setUpPanel(toggle, menu, "Menu");
  toggle.addEventListener("change", () => {
    if (!toggle.checked) return;
    const current = element('.md-nav--primary [aria-current="page"]');
    // Left to itself, the browser would scroll the page sideways after a menu that is sliding in.
    current.focus({ preventScroll: true });
    const list = element(".md-nav--primary > .md-nav__list");
    list.scrollTop += current.getBoundingClientRect().top - innerHeight / 2;
  });
  menu.addEventListener("click", ({ target }) => {
    if (/** @type {Element} */ (target).closest('a[href^="#"]')) closeMenu();
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && toggle.checked) opener.focus();
  });
}
