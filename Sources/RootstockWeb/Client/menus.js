// Menus are popovers, which the browser opens and dismisses. This places them and adds the arrow keys.

const margin = 8;

function itemsOf(menu) {
  return [...menu.querySelectorAll("button:enabled")].filter((item) => item.closest("[role=menu]") === menu);
}

function place(menu) {
  const anchor = menu.previousElementSibling.getBoundingClientRect();
  const isOnRight = anchor.left > innerWidth / 2;
  const isLow = anchor.top > innerHeight / 2;
  Object.assign(menu.style, {
    left: isOnRight ? "auto" : `${Math.max(anchor.left, margin)}px`,
    right: isOnRight ? `${Math.max(innerWidth - anchor.right, margin)}px` : "auto",
    top: isLow ? "auto" : `${anchor.bottom}px`,
    bottom: isLow ? `${innerHeight - anchor.top}px` : "auto",
  });
}

function whenOpening(name, action) {
  const listener = ({ target, newState }) => {
    if (newState === "open" && target.matches("[role=menu]")) action(target);
  };
  document.addEventListener(name, listener, { capture: true });
}

whenOpening("beforetoggle", place);
whenOpening("toggle", (menu) => {
  const items = itemsOf(menu);
  const first = items.find((item) => item.getAttribute("aria-checked") === "true") || items[0];
  if (first && !menu.contains(document.activeElement)) first.focus();
});

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[role=menuitem], [role=menuitemradio]")) return;
  for (const menu of document.querySelectorAll("[role=menu]:popover-open")) menu.hidePopover();
});

document.addEventListener("keydown", (event) => {
  const menu = event.target.closest("[role=menu]");
  if (!menu) return;
  if (event.key === "Tab") menu.hidePopover();
  const items = itemsOf(menu);
  const current = items.indexOf(event.target);
  const next = { ArrowDown: current + 1, ArrowUp: current - 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  items[(next + items.length) % items.length].focus();
});
