/** The WebAssembly module's loader, whose entrances are in `web/main.cpp`. */
declare module "#core" {
  export interface Exports {
    HEAPU8: Uint8Array;
    UTF8ToString(pointer: number): string;
    _parlorArgument(size: number): number;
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

/** Where the packed WebAssembly is. */
declare module "#core.wasm" {
  const address: string;
  export default address;
}

/** English, and then each translation in `po/`. */
declare module "#languages" {
  export const languages: import("./catalogue").Language[];
}
