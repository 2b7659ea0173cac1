// Starting the Workers, and keeping the second to the one job that is wanted.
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

/** Gives a Worker the compiled code and any catalogue, which it needs before anything else. */
export function equip(worker: Worker, code: WebAssembly.Module, catalogue = ""): Worker {
  worker.postMessage({ code, catalogue, address: address() } satisfies ToWorker);
  return worker;
}

/** Runs jobs beside the presenters, so that a tap never waits for one. */
export class JobRunner {
  private worker?: Worker;
  private latest = 0;
  private running = false;

  /** Takes the way to start a Worker, and the way back for a result. */
  constructor(
    private readonly start: () => Worker,
    private readonly deliver: (number: number, result: string) => void,
  ) {}

  /** Starts a job that is new, and stops one that is no longer wanted. */
  want(order: Order | null): void {
    if (order?.number === this.latest) {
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
      const worker = (this.worker ??= this.start());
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
