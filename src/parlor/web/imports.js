// What main.cpp calls in JavaScript.
/* global addToLibrary, UTF8ToString */
addToLibrary({
  parlorNumber__deps: ["$UTF8ToString"],
  parlorNumber: (numeral) => Number(UTF8ToString(numeral)),
});
