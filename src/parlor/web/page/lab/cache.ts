// Where the lab's files are kept, for both the page and the service worker.

/** The cache that holds them. It exists only once the lab has been opened. */
export const labCache = "parlor-lab";

/** Fetches one of them. A page that a school's filter sends in its place is refused, or it would be kept for good. */
export async function fetchLabFile(address: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(address, { signal });
  if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) {
    throw new Error(`${address} did not come`);
  }
  return response;
}
