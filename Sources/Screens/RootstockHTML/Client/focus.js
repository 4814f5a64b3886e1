// Keeps the focus and the app's focus states in step, and runs keyboard shortcuts.
import { isAcknowledged, send } from "./connection.js";
import { frontmost } from "./dialogs.js";

const focusable = "input:enabled, textarea:enabled, select:enabled, button:enabled, a[href], [tabindex]";
const isText = (element) => element.matches("textarea, input:not([type=range], [type=color], [type=file])");
let pressed = null;

function targetsAround(element) {
  const target = element instanceof Element && element.closest("[data-focus]");
  return target ? [target, ...targetsAround(target.parentElement)] : [];
}

/** Moves the focus to where the app wants it, once the app has heard of every move that the person made. */
export function followFocus() {
  if (!isAcknowledged()) return;
  const active = document.activeElement;
  const wanted = [...frontmost().querySelectorAll("[data-focused]")].filter((target) => !target.closest("[inert]"));
  const target = wanted.find((candidate) => !candidate.contains(active));
  const control = target && (target.matches(focusable) ? target : target.querySelector(focusable));
  if (control) control.focus();
  else if (wanted.length === 0 && document.hasFocus() && targetsAround(active).length > 0) active.blur();
}

document.addEventListener("focusin", ({ target, relatedTarget }) => {
  if (target.dataset.editing) send("focus", target.dataset.editing, { number: 1 });
  if (relatedTarget) return;
  for (const { dataset } of targetsAround(target)) send("focus", dataset.focus, { number: 1 });
});

document.addEventListener("focusout", ({ target, relatedTarget }) => {
  // When the whole window loses the focus, its field keeps it.
  if (target === document.activeElement) return;
  if (target.dataset.editing) send("focus", target.dataset.editing, { number: 0 });
  const [left, entered] = [targetsAround(target), targetsAround(relatedTarget)];
  // The new one comes first, so that a state never passes through nil between two fields.
  for (const one of entered) if (!left.includes(one)) send("focus", one.dataset.focus, { number: 1 });
  for (const one of left) if (!entered.includes(one)) send("focus", one.dataset.focus, { number: 0 });
});

// These act on the field that has the focus, and would vanish under the pointer if it lost it.
document.addEventListener("mousedown", (event) => {
  if (event.target.closest(".keyboard-bar, .search-suggestions, .search-scopes")) event.preventDefault();
});

document.addEventListener("pointerdown", ({ target }) => {
  pressed = target.closest("[data-press]:enabled");
  if (pressed) send("press", pressed.dataset.press, { number: 1 });
});

for (const name of ["pointerup", "pointercancel"]) {
  document.addEventListener(name, () => {
    if (pressed) send("press", pressed.dataset.press, { number: 0 });
    pressed = null;
  });
}

function shortcutOf(event) {
  const key = event.key === " " ? "Space" : event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const held = [(event.ctrlKey || event.metaKey) && "Control", event.altKey && "Alt", event.shiftKey && "Shift"];
  return [...held.filter(Boolean), key].join("+");
}

function belongsToFocusedControl(shortcut, element) {
  if (shortcut === "Escape") return Boolean(document.querySelector(":popover-open"));
  if (shortcut === "Enter") return element.matches("textarea, button, a, select");
  if (!isText(element)) return shortcut === "Space" && element.matches("button");
  return !/Control|Alt/.test(shortcut) || /^Control\+(Shift\+)?[ACVXYZ]$/.test(shortcut);
}

document.addEventListener("keydown", (event) => {
  if (!event.key || event.isComposing) return;
  const shortcut = shortcutOf(event);
  if (belongsToFocusedControl(shortcut, event.target)) return;
  const holder = [...frontmost().querySelectorAll("[aria-keyshortcuts]")].find(
    (element) => element.getAttribute("aria-keyshortcuts") === shortcut && !element.closest("[inert]"),
  );
  const button = holder && (holder.matches("button, a") ? holder : holder.querySelector("button, a"));
  const undoer = document.querySelector("[data-undo]");
  const command = { "Control+Z": "undo", "Control+Shift+Z": "redo" }[shortcut];
  if (button && !button.disabled) button.click();
  else if (undoer && command) send("input", undoer.dataset.undo, { text: command });
  else return;
  event.preventDefault();
});

function reportKey(event) {
  const watcher = event.target.closest("[data-keys]");
  if (!watcher || !event.key || event.isComposing) return;
  const held = { hasShift: event.shiftKey, hasCommand: event.ctrlKey || event.metaKey, hasOption: event.altKey };
  const key = { name: event.key, isUp: event.type === "keyup", isRepeat: event.repeat, ...held };
  send("key", watcher.dataset.keys, { key });
}

for (const name of ["keydown", "keyup"]) document.addEventListener(name, reportKey);

document.addEventListener("touchmove", ({ target }) => {
  const scope = target.closest("[data-dismisses-keyboard]");
  const field = document.activeElement;
  if (scope && scope.dataset.dismissesKeyboard === "true" && isText(field) && field !== target) field.blur();
});
