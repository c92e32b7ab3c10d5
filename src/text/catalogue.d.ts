/** The catalogue as compiled by scripts/build/catalogue.ts. */
declare module 'virtual:catalogue' {
  export const locale: string;
  export const messages: import('@lingui/core').Messages;
}

declare module 'virtual:catalogue/later' {
  export * from 'virtual:catalogue';
}
