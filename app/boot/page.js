// Loads and unpacks the app, forbids all further requests, and starts the page.
// scripts/pack puts wasm-bindgen's glue before this file.

/**
 * The site names each module by its address. The single file holds it in base64.
 * @param {"unpacker" | "app"} name
 * @returns {Promise<Uint8Array>}
 */
async function loadModule(name) {
  const preload = document.getElementById(`${name}-address`);
  if (preload instanceof HTMLLinkElement) {
    const response = await fetch(preload.href);
    if (!response.ok) throw new Error(`${preload.href} gave status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  }
  const binary = atob(document.getElementById(`${name}-module`)?.textContent ?? "");
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

/**
 * Reads the slices of a large file that the worker asks for, one at a time. A failure is answered with nothing.
 * @param {MessagePort} worker
 */
function readSlicesFor(worker) {
  let queue = Promise.resolve();
  worker.onmessage = ({ data }) => {
    queue = queue.then(() => data.arrayBuffer()).then((buffer) => worker.postMessage(buffer, [buffer]), () => worker.postMessage(null));
  };
}

/** @returns {Promise<void>} */
async function start() {
  const unpackerReady = loadModule("unpacker").then((bytes) => unpacker({ module_or_path: bytes }));
  const [packed] = await Promise.all([loadModule("app"), unpackerReady]);
  const app = unpacker.unpack(packed);

  // Policies add up, and a worker made from a Blob inherits them all.
  const policy = { httpEquiv: "Content-Security-Policy", content: "connect-src 'none'" };
  document.head.append(Object.assign(document.createElement("meta"), policy));

  const workerScript = ["glue", "worker-script"].map((id) => document.getElementById(id)?.textContent).join("\n");
  const workerAddress = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));
  const spawn = () => {
    const worker = new Worker(workerAddress);
    const { port1, port2 } = new MessageChannel();
    readSlicesFor(port1);
    worker.postMessage(app, [port2]);
    return worker;
  };
  // The first worker reads the rules while the page is drawn. Should it fail unheard, the page starts its own.
  const early = [spawn()];
  early[0]?.addEventListener("error", () => early.pop());
  globalThis.startLogmendWorker = () => early.pop() ?? spawn();
  await wasm_bindgen({ module_or_path: app });
  wasm_bindgen.mount();
}

start().catch((error) => {
  const message = document.getElementById("loading") ?? document.body;
  message.textContent = `Logmend could not start: ${error}. It needs a browser with WebAssembly SIMD.`;
});
