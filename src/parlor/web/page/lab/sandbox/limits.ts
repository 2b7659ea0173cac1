// Keeping a runaway program from taking the tab down with it.
import type { PyodideAPI } from "pyodide";

/** What is used of Pyodide's files, which are held in JavaScript's memory. */
interface Files {
  write(stream: unknown, bytes: unknown, from: number, size: number, ...rest: unknown[]): number;
  ErrnoError: new (code: number) => Error;
}

/** `EFBIG`, as Emscripten numbers it. */
const fileTooLarge = 22;

/** Makes Python's allocations fail past a size, so that it raises a MemoryError. */
export function limitMemory(megabytes: number): void {
  const { prototype } = WebAssembly.Memory;
  const grow = Reflect.get(prototype, "grow");
  prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * 65536 > megabytes * 1e6) {
      throw new RangeError("over the limit");
    }
    return grow.call(this, pages);
  };
}

/** Makes writes to files fail past a total, and gives the way to start the count again. */
export function limitFiles(pyodide: PyodideAPI, megabytes: number): () => void {
  const files = pyodide.FS as unknown as Files;
  const write = files.write.bind(files);
  let written = 0;
  files.write = (stream, bytes, from, size, ...rest) => {
    if ((written += size) > megabytes * 1e6) {
      throw new files.ErrnoError(fileTooLarge);
    }
    return write(stream, bytes, from, size, ...rest);
  };
  return () => (written = 0);
}
