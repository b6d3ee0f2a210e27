// Opens a line to the worker. It is inline, so that Python starts before the page is parsed.
window.openWorkerLine = (failedHere) => {
  const site = JSON.parse(document.getElementById("tr-site").textContent);
  const root = new URL(site.root, location);
  // A shared worker that hangs would survive a reload, so each failure moves on to a new name.
  const key = `travelrules:${root.pathname}:engine`;
  let afterFailure = failedHere;
  let generation = 0;
  try {
    afterFailure ||= sessionStorage.getItem(`${key}-failed`) !== null;
    generation = Number(sessionStorage.getItem(key)) + Number(afterFailure);
    sessionStorage.removeItem(`${key}-failed`);
    if (afterFailure) sessionStorage.setItem(key, generation);
  } catch {}
  if (typeof WebAssembly !== "object" || typeof Worker !== "function") return null;

  const script = new URL(site.worker, root);
  const options = { type: "module", name: `${site.build}-${generation}`, extendedLifetime: true };
  let worker;
  try {
    // After a failure, a worker of our own rules out a browser whose shared workers are broken.
    if (!afterFailure) worker = new SharedWorker(script, options);
  } catch {}
  worker ??= new Worker(script, options);
  // A port keeps its messages until the page is ready to listen.
  const { port1, port2 } = new MessageChannel();
  const kept = Boolean(navigator.serviceWorker?.controller);
  const start = { root: root.href, files: site.engine, afresh: afterFailure, kept };
  (worker.port ?? worker).postMessage(start, [port2]);
  return {
    port: port1,
    shared: Boolean(worker.port),
    broken: new Promise((resolve) => worker.addEventListener("error", resolve)),
    noteFailure() {
      try {
        sessionStorage.setItem(`${key}-failed`, "");
      } catch {}
    },
    close: () => (worker.port ? port1.postMessage({ type: "leave" }) : worker.terminate()),
  };
};
