/** As on a change of page: for when the button that was pressed is gone. */
export const focusPage = (): void =>
  document.querySelector('main')?.focus({ preventScroll: true });
