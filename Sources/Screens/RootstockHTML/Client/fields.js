// Text fields, pop-up buttons and file choosers.
//
// While the app has not answered everything that was typed, its value is out of date and the field keeps its own.
// Once it has, the app's value is the truth, so a binding may refuse or rewrite what was typed.
import { announce, isAcknowledged, send } from "./connection.js";

const uploadLimit = 48 * 1024 * 1024;
const states = new WeakMap();
const unsettled = new Set();

function stateOf(field) {
  if (!states.has(field)) states.set(field, { value: "", sequence: 0, isComposing: false });
  return states.get(field);
}

/** Takes note of the app's value for a field. */
export function offerValue(field, value) {
  stateOf(field).value = value;
  unsettled.add(field);
}

/** Gives the app's value to each field that is not being edited ahead of it. */
export function settleFields() {
  for (const field of unsettled) {
    const { value, sequence, isComposing } = stateOf(field);
    if (field.isConnected && (isComposing || !isAcknowledged(sequence))) continue;
    unsettled.delete(field);
    // Swift takes canonically equivalent strings to be equal, and so may not have stored the new spelling.
    if (field.value.normalize() !== value.normalize()) replaceValue(field, value);
    fitHeight(field);
  }
}

function replaceValue(field, value) {
  const { value: old, selectionStart, selectionEnd, selectionDirection } = field;
  field.value = value;
  if (field !== document.activeElement || typeof selectionStart !== "number") return;
  let common = 0;
  while (common < old.length && old[common] === value[common]) common++;
  const moved = (offset) => (offset <= common ? offset : Math.max(common, offset + value.length - old.length));
  field.setSelectionRange(moved(selectionStart), moved(selectionEnd), selectionDirection);
}

function fitHeight(field) {
  if (field.tagName !== "TEXTAREA" || CSS.supports("field-sizing", "content")) return;
  field.style.height = "auto";
  field.style.height = `${field.scrollHeight}px`;
}

function report(field, kind, target, details) {
  stateOf(field).sequence = send(kind, target, details);
  unsettled.add(field);
}

// Half a surrogate pair is not Unicode, and the app could not decode it.
function wellFormed(text) {
  return text.replace(/\p{Surrogate}/gu, "\uFFFD");
}

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] || "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

async function upload(chooser) {
  const files = [...chooser.files];
  // Otherwise choosing the same file again would not count as a change.
  chooser.value = "";
  if (files.reduce((total, file) => total + file.size, 0) > uploadLimit) {
    announce("That is too large. The limit is 48 MB.");
    return;
  }
  try {
    send("pick", chooser.dataset.pick, {
      files: await Promise.all(files.map(base64)),
      names: files.map((file) => wellFormed(file.name)),
    });
  } catch (error) {
    announce(`The file could not be read. ${error.message}`);
  }
}

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.input) return;
  report(target, "input", target.dataset.input, { text: wellFormed(target.value) });
  fitHeight(target);
});

document.addEventListener("change", ({ target }) => {
  if (target.dataset.select) report(target, "select", target.dataset.select, { number: Number(target.value) });
  if (target.dataset.pick) upload(target);
});

document.addEventListener("keydown", ({ target, key, isComposing }) => {
  if (key === "Enter" && !isComposing && target.matches("input[data-input]")) send("submit", target.dataset.input);
});

document.addEventListener("compositionstart", ({ target }) => {
  stateOf(target).isComposing = true;
});

document.addEventListener("compositionend", ({ target }) => {
  stateOf(target).isComposing = false;
  // Some browsers send their last input event after this one.
  setTimeout(settleFields);
});
