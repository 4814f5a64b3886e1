// Keeps the browser's history, the tab's title and the focus in step with the navigation stack.
//
// Each pushed screen and each sheet has one history entry, which holds its depth. The app decides; history follows.
import { isAcknowledged, send } from "./connection.js";

const lastFocused = new WeakMap();
let topScreen = null;
let isTraversing = false;

const inReach = (selector) => [...document.querySelectorAll(selector)].filter((one) => !one.closest("[inert]"));
/** The stacks, collapsed split views and sheets on show, from back to front. */
const layers = () => inReach("[data-navigate]");
const pageDepth = () => layers().reduce((depth, layer) => depth + Number(layer.dataset.depth), 0);
const historyDepth = () => (history.state && history.state.depth) || 0;

/** Catches up with the page after a patch. */
export function followNavigation(appName) {
  const screens = inReach(".screen");
  const screen = screens[screens.length - 1];
  const titled = screens.filter((one) => one.dataset.title && !one.closest("dialog")).pop();
  document.title = titled ? titled.dataset.title : appName;
  const isFocusLost = document.activeElement.matches("body, [inert], [inert] *");
  if (screen && topScreen && screen !== topScreen && isFocusLost) {
    const control = lastFocused.get(screen);
    (control && control.isConnected ? control : screen).focus({ preventScroll: true });
  }
  topScreen = screen;
  alignHistory();
}

function alignHistory() {
  // Until the app has answered, the page may not show where Back or Forward led.
  if (isTraversing || !isAcknowledged()) return;
  const depth = pageDepth();
  while (historyDepth() < depth) history.pushState({ depth: historyDepth() + 1 }, "");
  if (historyDepth() > depth) {
    isTraversing = true;
    history.go(depth - historyDepth());
  }
}

function travel(steps) {
  for (const layer of layers().reverse()) {
    const depth = Number(layer.dataset.depth);
    const target = Math.max(depth + steps, 0);
    if (target === depth) continue;
    if (layer.matches("dialog") && target === 0) send("dismiss", layer.dataset.navigate);
    else send("navigate", layer.dataset.navigate, { number: target });
    steps -= target - depth;
  }
}

addEventListener("popstate", () => {
  if (isTraversing) isTraversing = false;
  else travel(historyDepth() - pageDepth());
  alignHistory();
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
