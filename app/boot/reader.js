// Works beside the worker: unpacks the rules while that starts, then reads large files and notes their rows while it scans.
// The first message is the unpacker's module, whose glue page.js puts before this file. Each later one brings a port to a worker.

/** Slices double in size, as the scan waits for the first, and the text in a large one has fewer seams. */
const FIRST_SLICE_BYTES = 1 << 19;
const MOST_SLICE_BYTES = 1 << 23;
/** As in `app/worker/src/pieces.rs`. */
const PIECE_BYTES = 1 << 18;

/** @type {Promise<Uint8Array>} Kept for the next worker, as cancelling ends one. Empty where they cannot be unpacked. */
let rules;

/**
 * Adds a note for each piece of a slice that has none yet.
 * @param {Uint8Array<ArrayBuffer>[]} notes
 * @param {Uint8Array} slice
 * @param {number} offset Of the slice in its file.
 * @returns {Uint8Array<ArrayBuffer>[]}
 */
function completed(notes, slice, offset) {
  for (let at = notes.length * PIECE_BYTES; at < slice.length; at += PIECE_BYTES) {
    notes.push(unpacker.note_rows(slice.subarray(at, at + PIECE_BYTES), offset + at));
  }
  return notes;
}

/**
 * Each slice, followed by the notes on its pieces.
 * One stream opens the file once, so a log that is still being written can be read. `Blob.slice` would refuse it.
 * @param {Blob} file
 * @returns {AsyncGenerator<Uint8Array<ArrayBuffer>[], void>}
 */
async function* slicesOf(file) {
  const stream = file.stream();
  let reader;
  let read = 0;
  try {
    reader = stream.getReader({ mode: "byob" });
  } catch {
    for (let own = stream.getReader(), slice; (slice = (await own.read()).value); ) {
      const notes = completed([], slice, read);
      read += slice.length;
      yield [slice, ...notes];
    }
    return;
  }
  for (let done = false; !done; ) {
    // The spare byte lets the last slice meet the end.
    const size = Math.min(Math.max(read, FIRST_SLICE_BYTES), MOST_SLICE_BYTES, Math.max(file.size - read, 0) + 1);
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const notes = [];
    let [buffer, filled] = [new ArrayBuffer(size), 0];
    while (filled < size && !done) {
      // Whole pieces are noted while they are still in the processor's caches.
      completed(notes, new Uint8Array(buffer, 0, filled - (filled % PIECE_BYTES)), read);
      /** @type {ReadableStreamReadResult<Uint8Array<ArrayBuffer>>} */
      const piece = await reader.read(new Uint8Array(buffer, filled));
      [buffer, done] = [piece.value?.buffer ?? buffer, piece.done];
      filled += piece.value?.length ?? 0;
    }
    const slice = new Uint8Array(buffer, 0, filled);
    yield [slice, ...completed(notes, slice, read)];
    read += filled;
  }
}

/**
 * Sends the rules first. Then each request is for the next slice, and brings the file if it is a new one. The answers are
 * in the same order: a slice with its notes, `undefined` after the last slice, or `null` where the file cannot be read.
 * @param {MessagePort} worker
 */
function serve(worker) {
  let slices = slicesOf(new Blob());
  let queue = rules.then((bytes) => worker.postMessage(bytes));
  worker.onmessage = ({ data }) => {
    const own = (slices = data ? slicesOf(data) : slices);
    const slice = queue.then(() => own.next());
    queue = slice
      .then(({ value }) => worker.postMessage(value, value ? value.map(({ buffer }) => buffer) : []))
      .catch(() => worker.postMessage(null));
  };
}

addEventListener("message", ({ data, ports }) => {
  rules ??= unpacker({ module_or_path: data }).then(unpacker.unpack_rules).catch(() => new Uint8Array());
  ports.forEach(serve);
});
postMessage("started");
