// Loads the theme's script on a calculator's page once the first answer is in, or the user needs
// it. Loading it any sooner would slow Python's start.
{
  const placeholder = document.getElementById("tr-theme");
  const src = new URL(placeholder.dataset.src, location);
  const load = () => {
    if (!placeholder.isConnected) return;
    const script = Object.assign(document.createElement("script"), { src });
    // It sets itself up on this event, which has passed by now.
    script.onload = () => document.dispatchEvent(new Event("DOMContentLoaded"));
    placeholder.replaceWith(script);
  };
  addEventListener("tr-answered", () => setTimeout(load, 200));
  setTimeout(load, 5000);
  for (const type of ["pointerover", "focusin"]) {
    document.querySelector(".md-header").addEventListener(type, load);
  }
}
