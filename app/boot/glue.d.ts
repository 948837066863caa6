/** What wasm-bindgen's `no-modules` glue defines: a function that starts a module, with the module's exports on it. */
type Glue<Exports> = ((options: { module_or_path: Uint8Array }) => Promise<unknown>) & Exports;

declare const unpacker: Glue<{
  unpack(packed: Uint8Array): Uint8Array;
  unpack_rules(): Uint8Array;
  note_rows(piece: Uint8Array, offset: number): Uint8Array<ArrayBuffer>;
}>;
declare const wasm_bindgen: Glue<{ mount(): void; prepare(rules: Uint8Array): void; answer(message: unknown[]): Promise<void> }>;

/** Called by `app/page/src/engine.rs`. */
declare var startLogmendWorker: () => Worker;

/** An answer from `reader.js`. */
type Slice = Uint8Array[] | undefined | null;

/** Called by `app/worker/src/pieces.rs`. */
declare var readSlice: (file?: Blob) => Promise<Slice>;
