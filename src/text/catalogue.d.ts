/** The catalogues as compiled by scripts/build/catalogue.ts: the words that the table needs first, and the rest. */
declare module 'virtual:catalogues' {
  type Fetch = () => Promise<{ default: import('@lingui/core').Messages }>;
  const catalogues: Record<import('./languages.ts').Language, Record<'first' | 'later', Fetch>>;
  export default catalogues;
}
