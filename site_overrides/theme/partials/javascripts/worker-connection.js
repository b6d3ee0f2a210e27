// Opens a connection to Python's worker. This script is inline, so that Python starts before the
// page is parsed.
{
  const site = JSON.parse(document.getElementById("tr-site").textContent);
  const root = new URL(site.root, location);
  const key = `travelrules:${root.pathname}:engine`;
  // A shared worker that hangs would survive a reload, so each failure moves on to a new name.
  let failures = 0;
  let afterFailure = false;
  try {
    failures = Number(sessionStorage.getItem(key));
    afterFailure = sessionStorage.getItem(`${key}-failed`) !== null;
  } catch {}

  window.noteEngineFailure = () => {
    afterFailure = true;
    try {
      sessionStorage.setItem(key, ++failures);
      sessionStorage.setItem(`${key}-failed`, "");
    } catch {}
  };

  window.openWorkerConnection = () => {
    if (typeof WebAssembly !== "object" || typeof Worker !== "function") return null;
    const script = new URL(site.worker, root);
    const options = { type: "module", name: `${site.build}-${failures}`, extendedLifetime: true };
    let worker;
    try {
      // After a failure, a worker of our own rules out a browser whose shared workers are broken.
      if (!afterFailure) worker = new SharedWorker(script, options);
      else sessionStorage.removeItem(`${key}-failed`);
    } catch {}
    worker ??= new Worker(script, options);
    // A port keeps its messages until the page is ready to listen.
    const { port1, port2 } = new MessageChannel();
    const start = {
      root: root.href,
      files: site.engine,
      afresh: afterFailure,
      kept: Boolean(navigator.serviceWorker?.controller),
      device: { platform: navigator.platform, maxTouchPoints: navigator.maxTouchPoints },
    };
    (worker.port ?? worker).postMessage(start, [port2]);
    return {
      port: port1,
      shared: Boolean(worker.port),
      broken: new Promise((resolve) => worker.addEventListener("error", resolve)),
      stop: () => (worker.port ? port1.postMessage({ type: "stop" }) : worker.terminate()),
    };
  };
}
