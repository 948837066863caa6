// The first message is the module, with a port to read files through. Later ones are requests, which it answers one
// at a time. page.js puts wasm-bindgen's glue before this file.

/** @type {Promise<unknown> | undefined} */
let queue;

/** @param {MessagePort} page */
function readThrough(page) {
  /** @type {((buffer: ArrayBuffer | null) => void)[]} */
  const waiting = [];
  page.onmessage = ({ data }) => waiting.shift()?.(data);
  globalThis.readOnPage = (blob, start, end) => new Promise((resolve) => (waiting.push(resolve), page.postMessage(blob.slice(start, end))));
}

addEventListener("message", ({ data, ports }) => {
  ports.forEach(readThrough);
  queue = queue ? queue.then(() => wasm_bindgen.answer(data)) : wasm_bindgen({ module_or_path: data }).then(wasm_bindgen.prepare);
});

// Only a thrown error reaches the page, which then says that the worker died.
addEventListener("unhandledrejection", ({ reason }) => {
  throw reason;
});
