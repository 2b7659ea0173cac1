// Pyodide, made to behave as the marker's Python does.
import { loadPyodide, type PyodideAPI } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import botDriver from "../../../../hand_in/drivers/bot_driver.py?raw";
import gameDriver from "../../../../hand_in/drivers/game_driver.py?raw";
import { hashAsTheMarkerDoes, type Insides } from "./hashes";
import labDriver from "./lab_driver.py?raw";
import { limitFiles, limitMemory } from "./limits";
import type { Limits, Supplies } from "./messages";
import olderPython from "./older_python.py?raw";

/** The entrances of `lab_driver.py`. */
interface Driver {
  connect(show: (text: string) => void): void;
  start: (file: string, code: string, seed: number) => void;
  ask: (way: string, line: string) => string;
}

const sigint = 2;
/** The time that the driver has to report an interruption, before the next one comes. */
const reportMilliseconds = 1000;

/** Starts Pyodide from files that are at hand. */
function boot({ pythonCode, standardLibrary }: Supplies): Promise<PyodideAPI> {
  // Pyodide asks for its files by address, and nothing here may reach one.
  globalThis.fetch = (address) => {
    const code = address instanceof URL && address.pathname.endsWith(".wasm");
    const headers = { "Content-Type": "application/wasm" };
    return Promise.resolve(new Response(code ? pythonCode : standardLibrary, { headers }));
  };
  return loadPyodide({
    indexURL: "python://lab/",
    lockFileContents: JSON.stringify({ info, packages: {} }),
    jsglobals: {},
    env: { HOME: "/home/student", PYTHONHASHSEED: "0", PYTHONPATH: "/parlor" },
    args: ["-B"],
    createPyodideModule: (settings) =>
      createModule({
        ...settings,
        onRuntimeInitialized(this: Insides) {
          hashAsTheMarkerDoes(this);
        },
      }),
    fsInit(files) {
      files.mkdirTree("/parlor");
      files.writeFile("/parlor/bot_driver.py", botDriver);
      files.writeFile("/parlor/game_driver.py", gameDriver);
      files.writeFile("/parlor/lab_driver.py", labDriver);
      files.writeFile("/parlor/older_python.py", olderPython);
      return Promise.resolve();
    },
  });
}

/**
 * One Python, which can be started afresh in milliseconds.
 *
 * But for its files, all that Python knows is in its WebAssembly memory. A copy of that is taken
 * once the drivers are loaded, and putting the copy back is as good as a new process: whatever a
 * student's code changed or left behind is gone.
 */
export class Python {
  private deadline = Infinity;
  private readonly insides: Insides;
  private readonly entrances: Pick<Driver, "start" | "ask">;
  private readonly pristine: Uint8Array;

  /** Loads the drivers, which pass all that is printed to `show`. */
  private constructor(
    pyodide: PyodideAPI,
    private readonly forgetWrites: () => void,
    show: (text: string) => void,
  ) {
    // Python looks at this cell every few steps, for a signal that another thread may have left.
    // Threads need special headers, so the cell looks at the clock instead.
    let looks = 0;
    const signal = () => {
      if (++looks % 64 !== 0 || performance.now() < this.deadline) {
        return 0;
      }
      this.deadline = performance.now() + reportMilliseconds;
      return sigint;
    };
    const cell = Object.defineProperty({}, 0, { get: signal, set: () => undefined });
    pyodide.setInterruptBuffer(cell as Int32Array);
    const driver = pyodide.pyimport("lab_driver") as Driver;
    driver.connect(show);
    this.entrances = { start: driver.start, ask: driver.ask };
    // Pyodide frees what JavaScript lets go of, which would not outlast putting the copy back.
    Object.assign(this.entrances, { driver });
    this.insides = (pyodide as unknown as { _module: Insides })._module;
    this.pristine = this.insides.HEAPU8.slice();
  }

  /** Starts Python, which takes some seconds. */
  static async of(
    supplies: Supplies,
    limits: Limits,
    show: (text: string) => void,
  ): Promise<Python> {
    limitMemory(limits.mostMemory);
    const pyodide = await boot(supplies);
    return new Python(pyodide, limitFiles(pyodide, limits.mostDisk), show);
  }

  /** The size that its memory has grown to. */
  get bytes(): number {
    return this.insides.HEAPU8.length;
  }

  /** Forgets all that has run, and takes a file. */
  start(file: string, code: string, seed: number): void {
    this.insides.HEAPU8.set(this.pristine);
    this.forgetWrites();
    this.entrances.start(file, code, seed);
  }

  /** Makes a request, and interrupts it after some milliseconds. */
  ask(way: string, line: string, patience: number): string {
    this.deadline = performance.now() + patience;
    try {
      return this.entrances.ask(way, line);
    } finally {
      this.deadline = Infinity;
    }
  }
}
