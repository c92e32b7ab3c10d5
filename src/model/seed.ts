import { bytesToHex } from '@noble/hashes/utils.js';

/** 256 random bits, as text. */
export const randomSeed = (): string => bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
