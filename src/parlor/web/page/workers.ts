// Starting the Workers, and keeping the second to the one job that is wanted.
import { engines } from "#modules";
import { download, unpack } from "./packed";
import type { Order } from "./protocol";
import CoreWorker from "./worker/main?worker&inline";
import type { ToWorker } from "./worker/messages";

/** Where this page is, for links to it. A file's folder would mean nothing to anyone else. */
function address(): string {
  const { protocol, origin, pathname } = location;
  return protocol.startsWith("http")
    ? origin + pathname
    : pathname.slice(pathname.lastIndexOf("/") + 1);
}

/** Starts a Worker. Its script is inside the page's own, so a new version can never mix with it. */
export function startWorker(fail: () => void): Worker {
  const worker = new CoreWorker();
  worker.onerror = worker.onmessageerror = fail;
  return worker;
}

/** Fetches and compiles a module. */
export function compile(address: string): Promise<WebAssembly.Module> {
  return WebAssembly.compileStreaming(
    download(address).then((packed) => unpack(packed, "application/wasm")),
  );
}

/** Gives a Worker its code and any catalogue, which it needs before anything else. */
export function equip(
  worker: Worker,
  code: WebAssembly.Module,
  plays: boolean,
  catalogue = "",
): Worker {
  worker.postMessage({ code, plays, catalogue, address: address() } satisfies ToWorker);
  return worker;
}

/** How long to wait before asking again for engines that did not come. */
const retryMilliseconds = 3000;

/** Runs jobs beside the presenters, so that a tap never waits for one. */
export class JobRunner {
  private code?: WebAssembly.Module;
  private fetching = false;
  private wanted: Order | null = null;
  private worker?: Worker;
  private latest = 0;
  private missed = 0;
  private running = false;

  /** Takes the way to start a Worker with the engines, the way back for a result, and the way to say that they have not come. */
  constructor(
    private readonly start: (code: WebAssembly.Module) => Worker,
    private readonly deliver: (number: number, result: string) => void,
    private readonly miss: () => void,
  ) {}

  /** Fetches the engines, until they come, and then starts whatever job is wanted by then. */
  private fetch(): void {
    compile(engines).then(
      (code) => {
        this.code = code;
        this.want(this.wanted);
      },
      () => {
        if (this.wanted && this.wanted.number !== this.missed) {
          this.missed = this.wanted.number;
          this.miss();
        }
        setTimeout(() => this.fetch(), retryMilliseconds);
      },
    );
  }

  /** Starts a job that is new, and stops one that is no longer wanted. The first call fetches the engines. */
  want(order: Order | null): void {
    this.wanted = order;
    if (!this.fetching) {
      this.fetching = true;
      this.fetch();
    }
    if (!this.code || order?.number === this.latest) {
      return;
    }
    // Without shared memory, which needs special headers, only ending a Worker stops its work.
    if (this.running) {
      this.worker?.terminate();
      this.worker = undefined;
    }
    this.running = order !== null;
    if (order) {
      this.latest = order.number;
      const worker = (this.worker ??= this.start(this.code));
      worker.onmessage = ({ data }: MessageEvent<string>) => {
        if (worker === this.worker) {
          this.running = false;
          this.deliver(order.number, data);
        }
      };
      worker.postMessage({ job: order.job } satisfies ToWorker);
    }
  }
}
