import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../text/translate.ts';
import './lists.css';

/** Browsers stop laying out near 17 million pixels. Past this, a pixel of scrolling passes more than a pixel of rows. */
const TALLEST = 12_000_000;
const ROW_REM = 4.5;
const PAGE = 25;
const SPARE_ROWS = 4;

const rowHeight = (): number =>
  ROW_REM * parseFloat(getComputedStyle(document.querySelector('#page')!).fontSize);

/** Null where storage did not answer. That page is asked for again at the next scroll. */
type Page<Entry> = Map<number, Entry> | null;

interface LongListProps<Entry> {
  label: string;
  /** Entries are numbered 1 to `count`, and shown from the highest down. */
  count: number;
  /** Where the scroll position is kept between visits. */
  place?: { top: number };
  load: (from: number, to: number) => Promise<Entry[]>;
  renderRow: (entry: Entry) => VNode;
}

/** Holds only the rows in sight, and reads them a page at a time, so its cost does not grow with the list. */
export function LongList<Entry extends { number: number }>({
  label,
  count,
  place,
  load,
  renderRow,
}: LongListProps<Entry>): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [{ top, height, row }, setWindow] = useState(() => ({
    top: place?.top ?? 0,
    height: 0,
    row: rowHeight(),
  }));
  const [pages, setPages] = useState(new Map<number, Page<Entry>>());

  const measure = (): void => {
    const { scrollTop, clientHeight } = scroller.current!;
    setWindow({
      top: scrollTop,
      height: clientHeight,
      row: rowHeight(),
    });
    if (place) place.top = scrollTop;
  };
  useLayoutEffect(() => {
    scroller.current!.scrollTop = place?.top ?? 0;
    const observer = new ResizeObserver(measure);
    observer.observe(scroller.current!);
    return () => observer.disconnect();
  }, []);

  const spacer = Math.min(count * row, TALLEST);
  const skipped = spacer > height ? (top * (count * row - spacer)) / (spacer - height) : 0;
  const newest = count - Math.max(0, Math.floor((top + skipped) / row) - SPARE_ROWS);
  const oldest = Math.max(1, count - Math.ceil((top + skipped + height) / row) - SPARE_ROWS);
  const pageOf = (number: number): number => Math.floor((number - 1) / PAGE);
  const [firstPage, lastPage] = [Math.max(0, pageOf(oldest) - 1), pageOf(Math.min(count, newest + PAGE))];

  useEffect(() => {
    let isWanted = true;
    const read = async (page: number): Promise<[number, Page<Entry>]> => [
      page,
      pages.get(page) ??
        (await load(page * PAGE + 1, (page + 1) * PAGE).then(
          (entries) => new Map(entries.map((entry) => [entry.number, entry])),
          () => null,
        )),
    ];
    const wanted = Array.from({ length: lastPage - firstPage + 1 }, (_, index) => read(firstPage + index));
    void Promise.all(wanted).then((loaded) => isWanted && setPages(new Map(loaded)));
    return () => {
      isWanted = false;
    };
  }, [firstPage, lastPage]);

  // A focused row that scrolls out of the list would take the focus with it.
  const hadFocus = scroller.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body)
      scroller.current!.focus({ preventScroll: true });
  });

  const numbers = Array.from({ length: Math.max(0, newest - oldest + 1) }, (_, index) => newest - index);
  return (
    <div
      ref={scroller}
      class="long-list keeps-size"
      role="group"
      aria-label={label}
      tabIndex={0}
      onScroll={measure}
    >
      <ul style={{ height: `${spacer}px` }}>
        {numbers.map((number) => {
          const page = pages.get(pageOf(number));
          const entry = page?.get(number);
          return (
            <li
              key={number}
              aria-setsize={count}
              aria-posinset={count - number + 1}
              style={{ top: `${(count - number) * row - skipped}px`, height: `${row}px` }}
            >
              {entry
                ? renderRow(entry)
                : page !== undefined && (
                    <p class="aside">{t(page ? 'list.unreadableEntry' : 'list.unreadable')}</p>
                  )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
