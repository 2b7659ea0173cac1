/** The loader of the lab's WebAssembly, whose entrances are in `web/lab/main.cpp`. */
declare module "#lab" {
  import type { Basics } from "#core";

  export interface Exports extends Basics {
    _parlorLabAct(): number;
    _parlorLabRun(): number;
  }

  /** Makes an instance, which calls what it is `lent` through `web/lab/imports.js`. */
  export default function load(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
    lent: Record<string, (...values: number[]) => unknown>;
  }): Promise<Exports>;
}

/** Where each of the lab's packed files is, and its size as it is fetched. */
declare module "#lab-files" {
  export const lab: { address: string; size: number };
  export const python: typeof lab;
  export const library: typeof lab;
}

/** Pyodide's loader for its own WebAssembly. */
declare module "pyodide/pyodide.asm.mjs" {
  export default function create(settings: object): Promise<never>;
}
