// Downloads and starts Pyodide. Its own loader never settles when a file is missing or damaged,
// so every file is fetched and checked here, and then handed to it.

const PACKAGE_PATH = "/travelrules.zip";
const PROGRESS_INTERVAL_MS = 100;

/**
 * @param {{root: string, files: Record<string, {url: string, size: number}>, afresh: boolean, kept: boolean, device: Record<string, unknown>}} start
 * @param {(share: number) => void} onProgress
 * @returns {Promise<any>} Python's `Engine`
 */
export function startPython({ root, files, afresh, kept, device }, onProgress) {
  // Pyodide avoids a feature that crashes iOS 18. It knows an iPad by what its window says, and
  // an iPad's worker says otherwise.
  for (const [name, value] of Object.entries(device)) {
    Object.defineProperty(navigator, name, { value });
  }
  // Content-Length is the gzipped size, so the total comes from the build.
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  let reportedAt = 0;
  const network = fetch;

  /** @param {number} bytes */
  function count(bytes) {
    received += bytes;
    if (received === total || Date.now() - reportedAt > PROGRESS_INTERVAL_MS) {
      reportedAt = Date.now();
      onProgress(received / total);
    }
  }

  /**
   * @param {string} name
   * @param {string} type which the file must have, whatever the server says
   */
  async function download(name, type = "") {
    const url = new URL(files[name].url, root);
    // Offline, Firefox may reject a worker's fetch before the service worker sees it.
    const stored = kept ? await caches.match(url).catch(() => undefined) : undefined;
    // A stored file was checked when it was saved, and the browser may have kept its compiled code.
    if (stored && (!type || stored.headers.get("Content-Type") === type)) {
      count(files[name].size);
      return stored;
    }
    const response = stored ?? (await network(url, { cache: afresh ? "reload" : "default" }));
    if (!response.ok || !response.body) throw new Error(`${name}: status ${response.status}`);
    let size = 0;
    const counter = new TransformStream({
      transform(chunk, stream) {
        size += chunk.length;
        count(chunk.length);
        stream.enqueue(chunk);
      },
      flush() {
        if (size !== files[name].size) throw new Error(`${name}: wrong size`);
      },
    });
    return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": type } });
  }

  /** @param {string} name */
  async function archive(name) {
    const unpacked = (await download(name)).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
  }
  /** @param {string} name */
  const text = async (name) => (await download(name)).text();
  /** @param {string} name */
  const module = async (name) =>
    import(URL.createObjectURL(await (await download(name, "text/javascript")).blob()));

  return new Promise((resolve, reject) => {
    // The largest file goes first, and compiles while the rest arrive.
    const wasm = WebAssembly.compileStreaming(download("pyodide.asm.wasm", "application/wasm"));
    const stdlib = archive("python_stdlib.zip");
    const ours = Promise.all([archive("travelrules.zip"), text("rules.json")]);
    const loader = Promise.all([
      module("pyodide.mjs"),
      module("pyodide.asm.mjs"),
      text("pyodide-lock.json"),
    ]);
    Promise.all([wasm, stdlib, ours, loader]).catch(reject);

    // Pyodide has no option for taking these two files ready-made.
    self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await stdlib : null);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = wasm.then((compiled) => WebAssembly.instantiate(compiled, imports));
      instance.catch(reject);
      return { instance: await instance, module: await wasm };
    };

    loader
      .then(async ([{ loadPyodide }, { default: createPyodideModule }, lockFileContents]) => {
        const pyodide = await loadPyodide({
          indexURL: root,
          lockFileContents,
          createPyodideModule,
          packageBaseUrl: root,
        });
        const [modules, rules] = await ours;
        pyodide.FS.writeFile(PACKAGE_PATH, modules);
        pyodide.pyimport("sys").path.insert(0, PACKAGE_PATH);
        return pyodide.pyimport("travelrules.browser").Engine(rules);
      })
      .then(resolve, reject);
  });
}
