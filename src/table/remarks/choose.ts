import type { Lines } from './lines.ts';
import { isLarge, rankOf, type Topic } from './occasions.ts';

export interface Remark extends Topic {
  /** Which of the figure's lines for the occasion. */
  line: number;
}

export const idOf = ({ speaker, occasion, line }: Remark): string => `${speaker.figure}:${occasion}:${line}`;

/**
 * The most notable topic's line that has been unheard for longest. `heard` has the ids of earlier remarks, the latest
 * last. A small topic is passed over if all its lines are among the last `recent` of them.
 */
export function chooseRemark(topics: Topic[], lines: Lines, heard: string[], recent: number): Remark | null {
  const remarks = topics.flatMap((topic) =>
    lines[topic.speaker.figure]![topic.occasion].map((_, line) => ({
      remark: { ...topic, line },
      rank: rankOf(topic.occasion),
      lastHeard: heard.lastIndexOf(idOf({ ...topic, line })),
      lastSpoke: heard.findLastIndex((id) => id.startsWith(topic.speaker.figure)),
      // Where nothing can be remembered, each visit would otherwise begin alike.
      luck: Math.random(),
    })),
  );
  const [best] = remarks
    .filter(
      ({ remark, lastHeard }) => isLarge(remark.occasion) || lastHeard < Math.max(0, heard.length - recent),
    )
    .sort(
      (a, b) => a.rank - b.rank || a.lastHeard - b.lastHeard || a.lastSpoke - b.lastSpoke || a.luck - b.luck,
    );
  return best?.remark ?? null;
}
