// Which addresses are the lab's.

/** Whether the address bar points into the lab. The single file has none. */
export function inLab(): boolean {
  return import.meta.env.MODE === "site" && /^#\/?lab\/?(\?|$)/i.test(location.hash);
}
