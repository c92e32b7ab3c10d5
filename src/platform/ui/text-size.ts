/**
 * Tells sizes.css the text size that the player asked for, in the browser's settings or with a style sheet of their own.
 * `probe` fills the screen. Its padding is a rem at the bottom, and the browser's setting at the right.
 */
export function followTextSize(probe: HTMLElement): void {
  const [{ dataset, style }, sizes] = [document.documentElement, getComputedStyle(probe)];
  const remWhen = (state: 'asked' | 'overruled' | 'fitted'): string => {
    dataset.textSize = state;
    return sizes.paddingBottom;
  };
  const measure = (): void => {
    style.setProperty('--asked-rem', remWhen('asked'));
    style.setProperty('--known-setting', sizes.paddingRight);
    // A forced size is overruled only where it doesn't fit, since a change to it then goes unheard.
    if (remWhen('overruled') !== remWhen('fitted')) dataset.textSize = 'overruled';
  };
  measure();
  // Measuring may resize the probe, which an observer must not do.
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(probe);
}
