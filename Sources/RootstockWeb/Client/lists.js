// Deleting rows by button, key or swipe, and moving between them by arrow key.
import { send } from "./connection.js";

const swipeDistance = 40;
const focusable = "button:enabled, input:enabled, select:enabled, textarea:enabled";
let touch = null;

function deleteRow(button) {
  send("delete", button.closest("[data-list]").dataset.list, { number: Number(button.dataset.delete) });
}

function focusRow(row) {
  const control = row && row.querySelector(focusable);
  if (control) control.focus();
  return Boolean(control);
}

/** Runs `change`. If that removes the row that has the focus, a neighbour takes it. */
export function keepFocusInList(change) {
  const row = document.activeElement.closest(".row");
  const neighbours = row ? [row.nextElementSibling, row.previousElementSibling] : [];
  const screen = row && row.closest(".screen");
  change();
  if (!row || row.isConnected) return;
  if (!focusRow(neighbours.find((other) => other && other.isConnected)) && screen) screen.focus();
}

function closeSwipedRows() {
  for (const row of document.querySelectorAll("[data-swiped]")) delete row.dataset.swiped;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-delete]");
  if (button) deleteRow(button);
});

document.addEventListener("keydown", (event) => {
  const row = event.target.matches("button") && !event.target.closest("[popover]") && event.target.closest(".row");
  if (!row) return;
  const button = row.querySelector(":scope > [data-delete]");
  // A held key must not run through the list as the focus moves on.
  if (event.key === "Delete" && button && !event.repeat) deleteRow(button);
  const neighbour = { ArrowDown: row.nextElementSibling, ArrowUp: row.previousElementSibling }[event.key];
  if (focusRow(neighbour)) event.preventDefault();
});

document.addEventListener("pointerdown", ({ target, pointerType, clientX }) => {
  if (!target.closest("[data-delete]")) closeSwipedRows();
  const row = target.closest(".row:has(> [data-delete])");
  touch = row && pointerType === "touch" ? { row, start: clientX } : null;
});

document.addEventListener("pointermove", ({ clientX }) => {
  if (touch) touch.row.toggleAttribute("data-swiped", touch.start - clientX > swipeDistance);
});

for (const name of ["pointerup", "pointercancel"]) {
  document.addEventListener(name, () => {
    touch = null;
  });
}
