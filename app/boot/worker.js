// The first message is the module, with a port to reader.js. Later ones are requests, which it answers one
// at a time. page.js puts wasm-bindgen's glue before this file.

/** @type {Promise<unknown> | undefined} */
let queue;

/** @param {MessagePort} reader */
function readThrough(reader) {
  /** @type {((slice: Slice) => void)[]} */
  const waiting = [];
  reader.onmessage = ({ data }) => waiting.shift()?.(data);
  globalThis.readSlice = (file) => new Promise((resolve) => (waiting.push(resolve), reader.postMessage(file)));
}

addEventListener("message", ({ data, ports }) => {
  ports.forEach(readThrough);
  queue = queue ? queue.then(() => wasm_bindgen.answer(data)) : wasm_bindgen({ module_or_path: data }).then(wasm_bindgen.prepare);
});

// Only a thrown error reaches the page, which then says that the worker died.
addEventListener("unhandledrejection", ({ reason }) => {
  throw reason;
});
