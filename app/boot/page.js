// Asks for the two modules, forbids all further requests, and unpacks and starts the app.
// scripts/pack puts wasm-bindgen's glue before this file.

/**
 * The site names each module by its address. The single file holds it in base64.
 * @param {"unpacker" | "app"} name
 * @returns {Promise<Response>}
 */
async function request(name) {
  const preload = document.getElementById(`${name}-address`);
  if (preload instanceof HTMLLinkElement) {
    const response = await fetch(preload.href);
    if (!response.ok) throw new Error(`${preload.href} gave status ${response.status}`);
    return response;
  }
  const binary = atob(document.getElementById(`${name}-module`)?.textContent ?? "");
  return new Response(new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index)));
}

/**
 * @param {Response} response
 * @returns {Promise<Uint8Array>}
 */
const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

/**
 * An address for the scripts in these elements.
 * @param {string[]} ids
 * @returns {string}
 */
function scriptAddress(...ids) {
  const script = ids.map((id) => document.getElementById(id)?.textContent).join("\n");
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

/**
 * Waits until it runs, as a worker cannot start while this thread is busy.
 * @returns {Promise<Worker>}
 */
function startReader() {
  const reader = new Worker(scriptAddress("unpacker-glue", "reader-script"));
  return new Promise((resolve, reject) => {
    reader.onmessage = () => resolve(reader);
    reader.onerror = () => reject(new Error("a worker did not start"));
  });
}

/** @returns {Promise<void>} */
async function start() {
  const [unpackerResponse, appResponse] = await Promise.all([request("unpacker"), request("app")]);

  // Policies add up, and a worker made from a Blob inherits them all.
  const policy = { httpEquiv: "Content-Security-Policy", content: "connect-src 'none'" };
  document.head.append(Object.assign(document.createElement("meta"), policy));

  const [reader, unpackerModule] = await Promise.all([startReader(), bytesOf(unpackerResponse)]);
  reader.postMessage(unpackerModule);
  const [packed] = await Promise.all([bytesOf(appResponse), unpacker({ module_or_path: unpackerModule })]);
  const app = unpacker.unpack(packed);

  const workerAddress = scriptAddress("glue", "worker-script");
  const spawn = () => {
    const [worker, { port1, port2 }] = [new Worker(workerAddress), new MessageChannel()];
    reader.postMessage(null, [port1]);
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
