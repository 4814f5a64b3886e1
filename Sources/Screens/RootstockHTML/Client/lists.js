// Choosing, deleting and moving rows, by pointer, key or swipe, and going between them by arrow key.
import { send } from "./connection.js";
import { openContextMenu } from "./menus.js";

const swipeDistance = 40;
const focusable = "button:enabled, input:enabled, select:enabled, textarea:enabled, a[href]";
const controls = "button, input, select, textarea, a, label, [popover], [data-gestures]";
let touch = null;
let drag = null;

function tell(kind, row, details = {}) {
  send(kind, row.closest("[data-list]").dataset.list, { number: Number(row.dataset.row), ...details });
}

const rowAround = (element) => element.closest("[data-row]");
const asRow = (element) => (element && element.dataset.row ? element : null);

function focusRow(row) {
  const control = row && row.querySelector(focusable);
  if (control) control.focus();
  return Boolean(control);
}

/** Runs `change`. If that removes the row that has the focus, a neighbour takes it. */
export function keepFocusInList(change) {
  const row = rowAround(document.activeElement);
  const neighbours = row ? [row.nextElementSibling, row.previousElementSibling] : [];
  const screen = row && row.closest(".screen");
  change();
  if (!row || row.isConnected) return;
  if (!focusRow(neighbours.find((other) => other && other.isConnected)) && screen) screen.focus();
}

function closeSwipedRows() {
  for (const row of document.querySelectorAll("[data-swiped]")) delete row.dataset.swiped;
}

function click(event) {
  const row = rowAround(event.target);
  if (!row) return;
  const control = event.target.closest(controls);
  if (control && control.matches("[data-delete]")) tell("delete", row);
  if (control && !control.matches(".link, .row-choose")) return;
  const list = row.closest("[data-list]");
  if (row.dataset.selected) {
    const isExtending = "several" in list.dataset && (event.ctrlKey || event.metaKey || list.matches(".editing"));
    // A row that is being ticked does not also open.
    if (isExtending) event.preventDefault();
    if (isExtending || control || !row.querySelector(".link")) tell(isExtending ? "extend" : "select", row);
    if (isExtending) return;
  }
  // As on iOS, a tap anywhere in a row reaches its link, or the button that is all its content.
  const main = row.querySelector(".link, :scope > .button:not(.styled)");
  if (!control && main) main.click();
}

// Before the click that follows a link, so that the app learns of the selection first.
document.addEventListener("click", click, { capture: true });

// The list's own menu is for its selection, so it must include the row that was asked about.
document.addEventListener("contextmenu", ({ target }) => {
  const row = target.closest(".list:has(> .context) [data-selected=false]");
  if (row) tell("select", row);
});

document.addEventListener("dblclick", ({ target }) => {
  const row = rowAround(target);
  if (row && row.dataset.selected && !target.closest(".row-tool, [popover]")) tell("open", row);
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const row = target.matches("button:not([role=radio]), a") && !target.closest("[popover]") && rowAround(target);
  if (!row) return;
  // A held key must not run through the list as the focus moves on.
  if (key === "Delete" && row.querySelector("[data-delete]") && !event.repeat) tell("delete", row);
  const neighbour = asRow({ ArrowDown: row.nextElementSibling, ArrowUp: row.previousElementSibling }[key]);
  if (neighbour && target.matches(".row-move")) tell("move", row, { onto: Number(neighbour.dataset.row) });
  else if (!focusRow(neighbour)) return;
  event.preventDefault();
});

function markDrop(target) {
  if (drag.target) delete drag.target.dataset.drop;
  drag.target = target;
  if (!target) return;
  const isAfter = drag.row.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  target.dataset.drop = isAfter ? "after" : "before";
}

document.addEventListener("pointerdown", ({ target, pointerType, pointerId, clientX, clientY }) => {
  if (!target.closest("[data-delete]")) closeSwipedRows();
  const row = rowAround(target);
  const handle = target.closest(".row-move");
  if (handle) {
    handle.setPointerCapture(pointerId);
    drag = { row, start: clientY, target: null };
    row.dataset.dragged = "";
  }
  touch = row && !handle && pointerType === "touch" && !target.closest("input") ? { row, start: clientX } : null;
});

document.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (touch) {
    touch.distance = touch.start - clientX;
    const isDeletable = Boolean(touch.row.querySelector(":scope > [data-delete]"));
    touch.row.toggleAttribute("data-swiped", isDeletable && touch.distance > swipeDistance);
  }
  if (!drag) return;
  drag.row.style.translate = `0 ${clientY - drag.start}px`;
  const others = [...drag.row.parentElement.children].filter((row) => row !== drag.row && asRow(row));
  const isUnder = (row) => row.getBoundingClientRect().top <= clientY && clientY < row.getBoundingClientRect().bottom;
  markDrop(others.find(isUnder) || null);
});

for (const name of ["pointerup", "pointercancel"]) {
  document.addEventListener(name, (event) => {
    const isDone = name === "pointerup";
    if (isDone && touch && Math.abs(touch.distance) > swipeDistance && !("swiped" in touch.row.dataset)) {
      // Later, or the browser would take the end of this touch for a tap outside the menu.
      setTimeout(openContextMenu, 0, touch.row, event);
    }
    if (drag) {
      if (isDone && drag.target) tell("move", drag.row, { onto: Number(drag.target.dataset.row) });
      markDrop(null);
      delete drag.row.dataset.dragged;
      drag.row.style.translate = "";
    }
    touch = drag = null;
  });
}
