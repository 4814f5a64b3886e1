// Keeps the browser's history, the tab's title and the focus in step with the navigation stack.
//
// Each screen has one history entry, which holds its depth. The app decides; history follows.
import { isAcknowledged, send } from "./connection.js";

const lastFocused = new WeakMap();
let topScreen = null;
let isTraversing = false;

const currentStack = () => document.querySelector(".stack");
const historyDepth = () => (history.state && history.state.depth) || 0;

/** Catches up with the page after a patch. */
export function followNavigation(appName) {
  const stack = currentStack();
  const screen = stack && stack.lastElementChild;
  document.title = (screen && screen.dataset.title) || appName;
  if (screen && topScreen && screen !== topScreen) {
    const control = lastFocused.get(screen);
    (control && control.isConnected ? control : screen).focus({ preventScroll: true });
  }
  topScreen = screen;
  alignHistory();
}

function alignHistory() {
  // Until the app has answered, the page may not show where Back or Forward led.
  if (isTraversing || !isAcknowledged()) return;
  const stack = currentStack();
  const depth = stack ? stack.children.length - 1 : 0;
  while (historyDepth() < depth) history.pushState({ depth: historyDepth() + 1 }, "");
  if (historyDepth() > depth) {
    isTraversing = true;
    history.go(depth - historyDepth());
  }
}

addEventListener("popstate", () => {
  const stack = currentStack();
  if (isTraversing) {
    isTraversing = false;
    alignHistory();
  } else if (stack) {
    send("navigate", stack.dataset.navigate, { number: historyDepth() });
  }
});

document.addEventListener("focusin", ({ target }) => {
  const screen = target.closest(".screen");
  if (screen) lastFocused.set(screen, target);
});

// The large title folds away only if the list would still scroll without it; otherwise it would flicker.
const foldingRoom = 120;
document.addEventListener(
  "scroll",
  ({ target }) => {
    const screen = target instanceof Element && target.matches(".list, .content") && target.closest(".screen");
    if (!screen) return;
    screen.toggleAttribute("data-scrolled", target.scrollTop > 0);
    if (target.scrollTop <= 0) screen.removeAttribute("data-folded");
    else if (target.scrollHeight - target.clientHeight > foldingRoom) screen.setAttribute("data-folded", "");
  },
  { capture: true },
);
