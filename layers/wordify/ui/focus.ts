/** Focuses what `selector` finds inside `scope`, and leaves the host's page scrolled as it is. */
export function focusIn(scope: Element | null | undefined, selector: string): void {
  scope?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true })
}

/** The board's one tab stop: where the focus goes when it has nowhere else to be. */
export const BOARD_TAB_STOP = '[data-square][tabindex="0"]'
