/**
 * The oldest browsers that the game runs in, by their names in MDN's compatibility data. The build is made for them,
 * and tests/browser/oldest-browsers.spec.ts holds it, the age notice and the docs to them.
 */
export const OLDEST_BROWSERS = { safari: 16, safari_ios: 16, chrome: 110, edge: 110, firefox: 115 };

export const BUILD_TARGET = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => name.replace('safari_', '') + version,
);
