// Getting text into a WebAssembly module.
import type { Basics } from "#core";

/** Copies the next call's arguments into a module's memory. */
export function pass(wasm: Basics, values: (string | Uint8Array)[]): void {
  for (const value of values) {
    const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
    // Making room may grow the memory, which replaces HEAPU8.
    const room = wasm._parlorArgument(bytes.length);
    wasm.HEAPU8.set(bytes, room);
  }
}

/** JSON that C++ can read, which half of a surrogate pair is not. */
export function json(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === "string" ? part.toWellFormed() : part,
  );
}
