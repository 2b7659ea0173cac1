// The large files, which are compressed when they are built, and so on every host.

/** Fetches a file as it is kept, and refuses an error's page. */
export async function download(address: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(address, { signal });
  if (!response.ok) {
    throw new Error(response.statusText);
  }
  return response;
}

/** The contents of such a file, as they arrive. */
export function unpack({ body }: Response, type: string): Response {
  return new Response(body?.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": type },
  });
}
