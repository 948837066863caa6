// Reads a large file while the worker scans what has come so far. Each message brings a port to a worker.

/** Slices double in size, as the scan waits for the first, and the text in a large one has fewer seams. */
const FIRST_SLICE_BYTES = 1 << 19;
const MOST_SLICE_BYTES = 1 << 23;

/**
 * One stream opens the file once, so a log that is still being written can be read. `Blob.slice` would refuse it.
 * @param {Blob} file
 * @returns {AsyncGenerator<Uint8Array<ArrayBuffer>, void>}
 */
async function* slicesOf(file) {
  const stream = file.stream();
  let reader;
  try {
    reader = stream.getReader({ mode: "byob" });
  } catch {
    for (let own = stream.getReader(), piece; (piece = (await own.read()).value); ) yield piece;
    return;
  }
  for (let read = 0, done = false; !done; ) {
    // The spare byte lets the last slice meet the end.
    const size = Math.min(Math.max(read, FIRST_SLICE_BYTES), MOST_SLICE_BYTES, Math.max(file.size - read, 0) + 1);
    let [buffer, filled] = [new ArrayBuffer(size), 0];
    while (filled < size && !done) {
      /** @type {ReadableStreamReadResult<Uint8Array<ArrayBuffer>>} */
      const piece = await reader.read(new Uint8Array(buffer, filled));
      [buffer, done] = [piece.value?.buffer ?? buffer, piece.done];
      filled += piece.value?.length ?? 0;
    }
    read += filled;
    yield new Uint8Array(buffer, 0, filled);
  }
}

/**
 * Each request is for the next slice, and brings the file if it is a new one. The answers are in the same order:
 * bytes, `undefined` after the last slice, or `null` where the file cannot be read.
 * @param {MessagePort} worker
 */
function serve(worker) {
  let [slices, queue] = [slicesOf(new Blob()), Promise.resolve()];
  worker.onmessage = ({ data }) => {
    const own = (slices = data ? slicesOf(data) : slices);
    const slice = queue.then(() => own.next());
    queue = slice.then(({ value }) => worker.postMessage(value, value ? [value.buffer] : [])).catch(() => worker.postMessage(null));
  };
}

addEventListener("message", ({ ports }) => ports.forEach(serve));
