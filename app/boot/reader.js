// Reads a large file and notes its rows, while the worker scans what has come so far. The first message is the
// unpacker's module, whose glue page.js puts before this file. Each later one brings a port to a worker.

/** Slices double in size, as the scan waits for the first, and the text in a large one has fewer seams. */
const FIRST_SLICE_BYTES = 1 << 19;
const MOST_SLICE_BYTES = 1 << 23;
/** As in `app/worker/src/pieces.rs`. */
const PIECE_BYTES = 1 << 18;

/** @type {Uint8Array} Started only for a large file, as a link should not wait for it. */
let unpackerModule;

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
 * Each slice, followed by the notes on each of its pieces.
 * @param {Blob} file
 * @returns {AsyncGenerator<Uint8Array<ArrayBuffer>[], void>}
 */
async function* notedSlicesOf(file) {
  let offset = 0;
  await unpacker({ module_or_path: unpackerModule });
  for await (const slice of slicesOf(file)) {
    const parts = [slice];
    for (let at = 0; at < slice.length; at += PIECE_BYTES) parts.push(unpacker.note_rows(slice.subarray(at, at + PIECE_BYTES), offset + at));
    offset += slice.length;
    yield parts;
  }
}

/**
 * Each request is for the next slice, and brings the file if it is a new one. The answers are in the same order:
 * a slice with its notes, `undefined` after the last slice, or `null` where the file cannot be read.
 * @param {MessagePort} worker
 */
function serve(worker) {
  let [slices, queue] = [notedSlicesOf(new Blob()), Promise.resolve()];
  worker.onmessage = ({ data }) => {
    const own = (slices = data ? notedSlicesOf(data) : slices);
    const slice = queue.then(() => own.next());
    queue = slice
      .then(({ value }) => worker.postMessage(value, value ? value.map(({ buffer }) => buffer) : []))
      .catch(() => worker.postMessage(null));
  };
}

addEventListener("message", ({ data, ports }) => {
  unpackerModule ??= data;
  ports.forEach(serve);
});
