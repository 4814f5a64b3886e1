// What the app knows of the window and of the person's settings.

const queries = Object.entries({
  isDark: "(prefers-color-scheme: dark)",
  isNarrow: "(width < 700px)",
  isShort: "(height < 480px)",
  wantsContrast: "(prefers-contrast: more)",
  wantsLessMotion: "(prefers-reduced-motion: reduce)",
  wantsLessTransparency: "(prefers-reduced-transparency: reduce)",
}).map(([name, query]) => [name, matchMedia(query)]);

export function currentTraits() {
  return {
    ...Object.fromEntries(queries.map(([name, query]) => [name, query.matches])),
    isVisible: !document.hidden,
    isFocused: document.hasFocus(),
    scale: devicePixelRatio,
  };
}

/** Calls `listener` whenever the traits may have changed. */
export function watchTraits(listener) {
  for (const [, query] of queries) query.addEventListener("change", listener);
  for (const name of ["focus", "blur", "visibilitychange"]) addEventListener(name, listener);
}
