// Fetching the lab's own files, and keeping them for when there is no network.
import { lab, library, python } from "#lab-files";
import { unpack } from "../packed";
import { fetchLabFile, labCache } from "./cache";
import type { Supplies } from "./sandbox/messages";
import workerAddress from "./sandbox/worker?worker&url";

/** A download that brings nothing for this long has failed. */
const stallMilliseconds = 30_000;

/** A page that is not secure has no cache. */
const cache = Promise.resolve()
  .then(() => caches.open(labCache))
  .catch(() => undefined);

/** A file's contents, from the cache if it is there. `count` is told of each piece as it arrives. */
async function contentsOf(address: string, count?: (bytes: number) => void): Promise<ArrayBuffer> {
  const kept = await (await cache)?.match(address);
  const stalled = new AbortController();
  const watch = () => window.setTimeout(() => stalled.abort(), stallMilliseconds);
  let watchdog = watch();
  const file = kept ?? (await fetchLabFile(address, stalled.signal));
  const copy = kept ? undefined : file.clone();
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, stream) {
      clearTimeout(watchdog);
      watchdog = watch();
      count?.(piece.length);
      stream.enqueue(piece);
    },
  });
  const counted = new Response(file.body?.pipeThrough(counter));
  const contents = await (address.endsWith(".bin") ? unpack(counted, "") : counted).arrayBuffer();
  clearTimeout(watchdog);
  // Only a file that came whole is kept, and a full disk costs no more than the offline visit.
  await (copy && (await cache)?.put(address, copy).catch(() => undefined));
  return contents;
}

/** The lab's own WebAssembly, which is all that the editor waits for. */
export const fetchLab = () => contentsOf(lab.address);

/** All that a sandbox is made from. `note` is told how many bytes have come, and of how many. */
export async function fetchPython(note: (bytes: number, of: number) => void): Promise<Supplies> {
  let bytes = 0;
  const count = (more: number) => note((bytes += more), python.size + library.size);
  count(0);
  const [script, labCode, pythonCode, standardLibrary] = await Promise.all([
    contentsOf(workerAddress),
    fetchLab(),
    contentsOf(python.address, count),
    contentsOf(library.address, count),
    // On a first visit, this script came before there was a service worker to keep it.
    contentsOf(import.meta.url),
  ]);
  return { script, labCode, pythonCode, standardLibrary };
}
