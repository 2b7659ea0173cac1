// A browser turns a touch into a click a frame or more after it ends. Buttons need not wait:
// with a plain click, `bench/web.ts taps` finds a tap 13 to 21 ms slower at the median.

const doubleTapMilliseconds = 300;
const doubleTapPixels = 30;
/** How far outside its button a finger may lift, in pixels. */
const slack = 8;

let last: { time: number; touch: Touch } | undefined;

/**
 * Takes the end of a touch on a button in place of its click, and counts the taps in a row as a
 * click's `detail` does. It is 0 if the finger scrolled or slid off.
 */
export function countTap(event: TouchEvent, button: HTMLElement): number {
  const touch = event.changedTouches[0];
  const { left, right, top, bottom } = button.getBoundingClientRect();
  if (
    !event.cancelable ||
    !touch ||
    touch.clientX < left - slack ||
    touch.clientX > right + slack ||
    touch.clientY < top - slack ||
    touch.clientY > bottom + slack
  ) {
    return 0;
  }
  event.preventDefault();
  // A click would have put the keyboard away.
  if (document.activeElement instanceof HTMLInputElement) {
    button.focus();
  }
  const second =
    last &&
    event.timeStamp - last.time < doubleTapMilliseconds &&
    Math.hypot(touch.clientX - last.touch.clientX, touch.clientY - last.touch.clientY) <
      doubleTapPixels;
  last = { time: event.timeStamp, touch };
  return second ? 2 : 1;
}
