// SipHash-1-3 with a key of zero, which is how the marker's Python hashes a string.
//
// The state is four words of 64 bits, each held as two halves with the low one first. Each eight
// bytes of the text are mixed in by one round, and the last few go in with the text's length. Three
// more rounds end it. The words are then folded into one.

/** The words of "somepseudorandomlygeneratedbytes", with which every SipHash begins. */
const beginning = new Int32Array([
  0x70736575, 0x736f6d65, 0x6e646f6d, 0x646f7261, 0x6e657261, 0x6c796765, 0x79746573, 0x74656462,
]);
const halves = new Int32Array(8);
const words = new BigInt64Array(halves.buffer);
const half = (index: number) => halves[index] ?? 0;

/** Adds one word to another. The one that was added is then turned left, and takes in the sum. */
function mix(sum: number, added: number, turn: number): void {
  const [low, high] = [half(2 * added), half(2 * added + 1)];
  const lowSum = (half(2 * sum) + low) | 0;
  halves[2 * sum] = lowSum;
  halves[2 * sum + 1] = half(2 * sum + 1) + high + (lowSum >>> 0 < low >>> 0 ? 1 : 0);
  halves[2 * added] = ((low << turn) | (high >>> (32 - turn))) ^ half(2 * sum);
  halves[2 * added + 1] = ((high << turn) | (low >>> (32 - turn))) ^ half(2 * sum + 1);
}

/** Turns a word by 32 bits. */
function swapHalves(word: number): void {
  const low = half(2 * word);
  halves[2 * word] = half(2 * word + 1);
  halves[2 * word + 1] = low;
}

/** One round. */
function round(): void {
  mix(0, 1, 13);
  swapHalves(0);
  mix(2, 3, 16);
  mix(0, 3, 21);
  mix(2, 1, 17);
  swapHalves(2);
}

/** Flips the bits of a word that are set in two halves. */
function flip(word: number, low: number, high: number): void {
  halves[2 * word] = half(2 * word) ^ low;
  halves[2 * word + 1] = half(2 * word + 1) ^ high;
}

/** Up to four bytes from a place, as a number with the first at the bottom. */
function halfAt(bytes: Uint8Array, from: number, end: number): number {
  let value = 0;
  for (let at = Math.min(from + 4, end) - 1; at >= from; --at) {
    value = (value << 8) | (bytes[at] ?? 0);
  }
  return value;
}

/** The hash of some bytes. */
export function sipHash(bytes: Uint8Array, start: number, size: number): bigint {
  const end = start + size;
  halves.set(beginning);
  for (let at = start; at <= end; at += 8) {
    const low = halfAt(bytes, at, end);
    const high = halfAt(bytes, at + 4, end) | (at + 8 > end ? size << 24 : 0);
    flip(3, low, high);
    round();
    flip(0, low, high);
  }
  flip(2, 0xff, 0);
  round();
  round();
  round();
  flip(0, half(2) ^ half(4) ^ half(6), half(3) ^ half(5) ^ half(7));
  return words[0] ?? 0n;
}
