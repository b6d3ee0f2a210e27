// The theme's script would slow Python's start. So on a calculator page it waits for the first
// answer, or for the reader to need it.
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
