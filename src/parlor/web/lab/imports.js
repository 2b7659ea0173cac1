// What main.cpp calls in JavaScript. Each is passed on to what the module was lent.
/* global addToLibrary, Module */
addToLibrary({
  parlorGet: (key) => Module["lent"].get(key),
  parlorPut: (key, text, size) => Module["lent"].put(key, text, size),
  parlorStartPython: (file, code, size, seed) => Module["lent"].start(file, code, size, seed),
  parlorAskPython: (way, line, patience) => Module["lent"].ask(way, line, patience),
  parlorReport: (share) => Module["lent"].report(share),
});
