import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const BLOCK_BYTES = 64;
const REFILL_BLOCKS = 11;
const NONCE = new Uint8Array(12);
const ZEROS = new Uint8Array(BLOCK_BYTES * REFILL_BLOCKS);

export const sha256Hex = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** The ChaCha20 keystream of a 256-bit key. No part of it tells anything about another part. */
export class RandomStream {
  private readonly key: Uint8Array;
  private bytes = new Uint8Array(0);
  private offset = 0;
  private block = 0;

  constructor(keyHex: string) {
    this.key = hexToBytes(keyHex);
  }

  hex(byteCount: number): string {
    const bytes = new Uint8Array(byteCount);
    for (let i = 0; i < byteCount; i++) bytes[i] = this.byte();
    return bytesToHex(bytes);
  }

  /** A uniform whole number under `bound` (at most 65,536). Draws that would bias it are thrown away. */
  below(bound: number): number {
    const fairRange = 0x10000 - (0x10000 % bound);
    for (;;) {
      const draw = (this.byte() << 8) | this.byte();
      if (draw < fairRange) return draw % bound;
    }
  }

  /** Fisher-Yates. */
  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = items.slice();
    for (let last = result.length - 1; last > 0; last--) {
      const pick = this.below(last + 1);
      const item = result[pick]!;
      result[pick] = result[last]!;
      result[last] = item;
    }
    return result;
  }

  private byte(): number {
    if (this.offset === this.bytes.length) {
      this.bytes = chacha20(this.key, NONCE, ZEROS, undefined, this.block);
      this.block += REFILL_BLOCKS;
      this.offset = 0;
    }
    return this.bytes[this.offset++]!;
  }
}
