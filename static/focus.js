// When the control that has the focus leaves the page or is disabled, the focus goes to the part
// of the page that held it. It would otherwise fall to the body, and the keyboard start again.

const PARTS = "section, dialog, [role=group], [role=tabpanel], main";

/**
 * The last element to have the focus, and then the parts around it.
 * @type {HTMLElement[]}
 */
let trail = [];

document.addEventListener("focusin", ({ target }) => {
  trail = [];
  let at = target instanceof HTMLElement ? target : null;
  while (at) {
    trail.push(at);
    at = at.parentElement?.closest(PARTS) ?? null;
  }
});

new MutationObserver(() => {
  const [last, ...around] = trail;
  if (!last || (last.isConnected && !last.matches(":disabled"))) return;
  if (![document.body, last].some((it) => it === document.activeElement)) return;
  const part = around.find((it) => it.checkVisibility());
  if (part && !part.hasAttribute("tabindex")) part.tabIndex = -1;
  part?.focus({ preventScroll: true });
}).observe(document.body, { childList: true, subtree: true, attributeFilter: ["disabled"] });

export {};
