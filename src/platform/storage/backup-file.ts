import { MessageError, msg } from '../../text/message.ts';
import { advance, type Job } from '../job.ts';

export const BACKUP_FORMAT = 'soft-seventeen-backup';

/** The file is read as one string, and a browser's longest is little more than this. */
export const BACKUP_LIMIT_MB = 500;

/**
 * The fewest bytes that a real backup has for each object or list, and for each value, with room to spare. Parsing a
 * file that has far more for its size would take many times that size in memory.
 */
const BYTES_EACH = { container: 25, value: 8 };
const ALWAYS_ALLOWED = 200_000;
const SLICE_BYTES = 2e6;
const [OPEN_OBJECT, OPEN_LIST, COMMA] = new TextEncoder().encode('{[,');

const reading = <Result>(work: Promise<Result>): Promise<Result> =>
  work.catch(() => Promise.reject(new MessageError(msg('backup.unreadable'))));

async function checkDensity(file: Blob, job: Job): Promise<void> {
  let [containers, values] = [0, 0];
  for (let start = 0; start < file.size; start += SLICE_BYTES) {
    advance({ signal: job.signal }, 0);
    const bytes = new Uint8Array(await reading(file.slice(start, start + SLICE_BYTES).arrayBuffer()));
    for (let at = 0; at < bytes.length; at++) {
      if (bytes[at] === COMMA) values++;
      else if (bytes[at] === OPEN_OBJECT || bytes[at] === OPEN_LIST) containers++;
    }
    const most = (bytesEach: number): number => ALWAYS_ALLOWED + file.size / bytesEach;
    if (containers > most(BYTES_EACH.container) || values > most(BYTES_EACH.value))
      throw new MessageError(msg('backup.tooDense'));
  }
}

/** Refuses, before it can fill the memory, a file that no backup could be. */
export async function parseBackupFile(file: Blob, job: Job): Promise<unknown> {
  if (file.size > BACKUP_LIMIT_MB * 1e6)
    throw new MessageError(
      msg('backup.tooLarge', { size: Math.ceil(file.size / 1e6), limit: BACKUP_LIMIT_MB }),
    );
  await checkDensity(file, job);
  const text = await reading(file.text());
  if (text.trim() === '') throw new MessageError(msg('backup.empty'));
  try {
    return JSON.parse(text);
  } catch {
    throw new MessageError(msg(text.includes(BACKUP_FORMAT) ? 'backup.cutOff' : 'backup.notABackup'));
  }
}
