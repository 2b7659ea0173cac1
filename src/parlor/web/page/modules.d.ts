/** The WebAssembly module's loader, whose entrances are in `web/main.cpp`. */
declare module "#core" {
  /** What every module has. */
  export interface Basics {
    HEAPU8: Uint8Array;
    UTF8ToString(pointer: number): string;
    _parlorArgument(size: number): number;
  }

  export interface Exports extends Basics {
    _parlorSpeak(): void;
    _parlorStart(): void;
    _parlorAct(): number;
    _parlorLearn(): void;
    _parlorFail(): void;
    _parlorLacks(): number;
    _parlorAttach(): void;
    _parlorLook(): number;
    _parlorWork(): number;
  }

  /** Makes an instance in the way that `instantiateWasm` says. */
  export default function load(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Exports>;
}

/** The same for the engines. */
declare module "#engines" {
  export { default } from "#core";
}

/** Where each module's packed WebAssembly is. */
declare module "#modules" {
  export const core: string;
  export const engines: string;
}

/** English, and then each translation in `po/`. */
declare module "#languages" {
  export const languages: import("./catalogue").Language[];
}
