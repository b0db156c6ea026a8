/**
 * A browser drops the focus when its element goes. This hands it to the nearest thing that stayed: the
 * `[data-heir]` within the closest `[data-keeps-focus]` around that element, or else that region itself.
 */
export function keepFocus(): void {
  let held: { element: Element; regions: HTMLElement[] } | undefined;
  addEventListener('focusin', (event) => {
    const path = event.composedPath() as HTMLElement[];
    held = { element: path[0], regions: path.filter((node) => node.dataset?.keepsFocus !== undefined) };
  });
  new MutationObserver(() => {
    if (!held || held.element.isConnected || document.activeElement !== document.body) return;
    const region = held.regions.find(({ isConnected }) => isConnected);
    ((region?.tagName !== 'MAIN' && region?.querySelector<HTMLElement>('[data-heir]')) || region)?.focus({
      preventScroll: true,
    });
  }).observe(document.body, { childList: true, subtree: true });
}
