// The first message is the module, with a port to reader.js. Later ones are requests, which it answers one
// at a time. page.js puts wasm-bindgen's glue before this file.

/** @type {Promise<unknown> | undefined} */
let queue;

/**
 * @param {Uint8Array} module
 * @param {MessagePort} reader
 * @returns {Promise<void>}
 */
async function start(module, reader) {
  /** @type {Promise<Uint8Array>} */
  const unpacked = new Promise((resolve) => (reader.onmessage = ({ data }) => resolve(data)));
  const [rules] = await Promise.all([unpacked, wasm_bindgen({ module_or_path: module })]);

  /** @type {((slice: Slice) => void)[]} */
  const waiting = [];
  reader.onmessage = ({ data }) => waiting.shift()?.(data);
  globalThis.readSlice = (file) => new Promise((resolve) => (waiting.push(resolve), reader.postMessage(file)));
  wasm_bindgen.prepare(rules);
}

addEventListener("message", ({ data, ports: [reader] }) => {
  queue = reader ? start(data, reader) : queue?.then(() => wasm_bindgen.answer(data));
});

// Only a thrown error reaches the page, which then says that the worker died.
addEventListener("unhandledrejection", ({ reason }) => {
  throw reason;
});
