// Shares the keyboard between the game and the browser. The game's canvas swallows every key that
// reaches it, which stops the page from scrolling but would also stop F5.

const SCROLLING = /^(Arrow|Page|Space$|Home$|End$)/;
const ALWAYS_THE_BROWSERS = /^(F\d+|Tab)$/;
/** Reload, the address bar, zoom and the developer tools. Ctrl itself may be bound to an action. */
const SHORTCUTS = /^[rlij0=+-]$/i;

export function shareKeys(canvas) {
  addEventListener(
    "keydown",
    (event) => {
      const shortcut = (event.ctrlKey || event.metaKey) && SHORTCUTS.test(event.key);
      if (shortcut || ALWAYS_THE_BROWSERS.test(event.code)) {
        event.stopPropagation();
      } else if (event.target !== canvas) {
        // The game is still loading, or has lost the focus to the page around it.
        if (SCROLLING.test(event.code)) event.preventDefault();
        canvas.focus({ preventScroll: true });
      }
    },
    { capture: true },
  );
}
