import axe from 'axe-core';

/** Every WCAG 2.2 AA and best-practice finding, and any target or text below the game's own larger minimums. */
export async function faults(page) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
    const { violations } = await window.axe.run({ runOnly: tags, resultTypes: ['violations'] });
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    for (const element of root.querySelectorAll('*')) {
      if (!element.checkVisibility({ visibilityProperty: true }) || element.closest('.visually-hidden'))
        continue;
      const { width, height, left, right } = element.getBoundingClientRect();
      const hasText = [...element.childNodes].some(
        (node) => node.nodeType === Node.TEXT_NODE && node.data.trim(),
      );
      const isTarget = element.matches('button, a, input, summary');
      if (isTarget && Math.min(width, height) < 43.9) found.push(`small target: ${element.outerHTML}`);
      if (hasText && parseFloat(getComputedStyle(element).fontSize) < 12)
        found.push(`small text: ${element.outerHTML}`);
      if (isTarget && (left < 0 || right > innerWidth || element.scrollWidth > element.clientWidth + 1))
        found.push(`cut off: ${element.outerHTML}`);
    }
    return found.map((fault) => fault.slice(0, 200));
  });
}
