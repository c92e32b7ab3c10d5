import { readFileSync } from 'node:fs';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** Every WCAG 2.2 AA and best-practice finding, and any target or text below the game's own larger minimums. */
export async function faults(page) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE);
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

/** Words that print over each other, leave their button or plate, or are cut off, and anything that leaves its place on the felt. */
export const misprints = (page) =>
  page.evaluate(() => {
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const found = [];
    const lines = [];
    const isOutside = (box, place) =>
      box.left < place.left - 1.5 ||
      box.right > place.right + 1.5 ||
      box.top < place.top - 1.5 ||
      box.bottom > place.bottom + 1.5;
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      const [element, text] = [node.parentElement, node.data.trim().slice(0, 30)];
      const holders = [];
      for (let at = element; at; at = at.parentElement) holders.push([at, getComputedStyle(at)]);
      const isHidden = holders.some(
        ([, style]) =>
          style.clipPath !== 'none' || style.textOverflow === 'ellipsis' || style.maskImage !== 'none',
      );
      if (
        !text ||
        isHidden ||
        !element.checkVisibility({ visibilityProperty: true }) ||
        element.closest('select, textarea, .lesson-picture, .card.empty .mini-cards')
      )
        continue;
      const range = document.createRange();
      range.selectNode(node);
      for (const { left, right, top, height } of range.getClientRects()) {
        // A line's box is taller than its letters.
        const box = { left, right, top: top + height * 0.3, bottom: top + height * 0.75 };
        for (const [holder, { overflowX, overflowY }] of holders) {
          if (overflowX === 'visible') continue;
          const place = holder.getBoundingClientRect();
          if (overflowY === 'auto')
            Object.assign(box, {
              top: Math.max(box.top, place.top),
              bottom: Math.min(box.bottom, place.bottom),
            });
          if (overflowY === 'auto' && box.top >= box.bottom)
            Object.assign(box, { top: place.top, bottom: place.top });
          if (!holder.matches('.long-list *') && isOutside(box, place)) found.push(`cut off: ${text}`);
          if (holder.matches('dialog')) break;
        }
        const frame = element.closest('button, .plate, .message, .odds, .card, label');
        if (
          frame &&
          box.top < box.bottom &&
          !element.closest('.standing i, .long-list') &&
          isOutside(box, frame.getBoundingClientRect())
        )
          found.push(`spills: ${text}`);
        lines.push({
          text,
          box,
          isUnder: Boolean(element.closest('.companion, .tag') && document.querySelector('.felt-card')),
        });
      }
    }
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    lines.forEach((line, index) => {
      for (const other of lines.slice(0, index))
        if (!line.isUnder && !other.isUnder && overlap(line.box, other.box))
          found.push(`${line.text} over ${other.text}`);
    });
    // The layout keeps these places clear of the cards.
    for (const part of root.querySelectorAll('.band > :not(.caption), .odds, .dock button'))
      if (
        part.checkVisibility() &&
        isOutside(
          part.getBoundingClientRect(),
          part.closest('.band, .odds-place, .dock').getBoundingClientRect(),
        )
      )
        found.push(`leaves its place: ${part.textContent.slice(0, 30)}`);
    const [plate, menu] = ['.hud .plate', '.menu'].map((part) =>
      root.querySelector(part)?.getBoundingClientRect(),
    );
    if (plate && overlap(plate, menu)) found.push('the menu covers the balance');
    return [...new Set(found)];
  });
