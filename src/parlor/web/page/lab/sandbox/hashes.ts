// Giving Pyodide the hashes of the marker's Python.
//
// A set is gone through in the order of its members' hashes, so a bot that says
// max(set(theirs), key=theirs.count) breaks its ties by them. The marker's hashes have 64 bits.
// Pyodide's have 32, and are worked out in other ways. A set looks at the low bits first, so here
// the marker's hash is worked out in full, and Pyodide is given the low half.
import { sipHash } from "./siphash";

/** What is used of Pyodide's module, which its own types leave out. Each name is from Python's C API. */
export interface Insides {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  wasmTable: WebAssembly.Table;
  addFunction(body: (...values: number[]) => number, signature: string): number;
  _malloc(size: number): number;
  _PyErr_Clear(): void;
  _PyHash_GetFuncDef(): number;
  _PyObject_Hash(object: number): number;
  _PyTuple_GetItem(tuple: number, index: number): number;
  _PyTuple_Size(tuple: number): number;
  _PyTuple_Type: number;
  _PyType_GetSlot(type: number, slot: number): number;
  _PyUnicode_AsUTF8AndSize(text: number, size: number): number;
  _PyUnicode_Type: number;
}

/** `Py_tp_hash`, by which a type's hash function is asked for. */
const hashSlot = 59;
/** The constants of xxHash, by which Python mixes a tuple's items. */
const primes = [11400714785074694791n, 14029467366897019727n, 2870177450012600261n] as const;

const lowHalf = (whole: bigint) => Number(BigInt.asIntN(32, whole));

/** Replaces the hashes of strings and of tuples. Python must not have started yet. */
export function hashAsTheMarkerDoes(python: Insides): void {
  const word = (address: number) => python.HEAPU32[address >>> 2] ?? 0;
  const size = python._malloc(4);

  /** A string's whole hash; 0 if it is empty. */
  function ofString(object: number): bigint {
    const bytes = python._PyUnicode_AsUTF8AndSize(object, size);
    if (bytes === 0) {
      python._PyErr_Clear();
    }
    return bytes && word(size) ? sipHash(python.HEAPU8, bytes, word(size)) : 0n;
  }

  /** A tuple's whole hash; -1 if an item has none. A small whole number's is the same in both Pythons. */
  function ofTuple(tuple: number): bigint {
    const length = python._PyTuple_Size(tuple);
    let sum: bigint = primes[2];
    for (let index = 0; index < length; ++index) {
      const item = python._PyTuple_GetItem(tuple, index);
      // An object's type is its second word.
      const type = word(item + 4);
      const hash =
        type === python._PyUnicode_Type
          ? ofString(item)
          : type === python._PyTuple_Type
            ? ofTuple(item)
            : BigInt(python._PyObject_Hash(item));
      if (hash === -1n) {
        return hash;
      }
      sum = BigInt.asUintN(64, sum + hash * primes[1]);
      sum = BigInt.asUintN(64, ((sum << 31n) | (sum >> 33n)) * primes[0]);
    }
    return BigInt.asUintN(64, sum + (BigInt(length) ^ primes[2] ^ 3527539n));
  }

  /** That hash's low half, which must be -1 only to tell of an error. */
  function halfOfTuple(tuple: number): number {
    const whole = ofTuple(tuple);
    const half = lowHalf(whole);
    return half === -1 && whole !== -1n ? -2 : half;
  }

  const ofBytes = (start: number, length: number) => lowHalf(sipHash(python.HEAPU8, start, length));
  python.HEAPU32[python._PyHash_GetFuncDef() >>> 2] = python.addFunction(ofBytes, "iii");
  const replacement: unknown = python.wasmTable.get(python.addFunction(halfOfTuple, "ii"));
  python.wasmTable.set(python._PyType_GetSlot(python._PyTuple_Type, hashSlot), replacement);
}
