import { createRequire } from 'node:module';
import type { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data';
import { parse } from 'postcss';
import { parseSync, Visitor } from 'vite';

// Names what a built file uses that a browser lacks, by MDN's compatibility data.

const { css, api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;

export type Browsers = Partial<Record<BrowserName, number>>;

/** `prefixes` are those that it is also written with. A feature that MDN doesn't list passes. */
function isInAll(feature: Identifier | undefined, browsers: Browsers, prefixes: string[] = []): boolean {
  const support = feature?.__compat?.support;
  if (!support) return true;
  return Object.entries(browsers).every(([browser, version]) =>
    [support[browser as BrowserName] ?? []].flat().some((each) => {
      const [from, until] = [each.version_added, each.version_removed].map((text) =>
        parseFloat(String(text).replace('≤', '')),
      );
      const isPlain =
        !each.flags && !each.alternative_name && (!each.prefix || prefixes.includes(each.prefix));
      return isPlain && from! <= version && !(until! <= version);
    }),
  );
}

const partsOf = (feature: Identifier): [string, Identifier][] =>
  Object.entries(feature).filter(([name]) => name !== '__compat') as [string, Identifier][];

const allIn = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map((match) => match[1]!);

/** Functions and units are listed under their types. */
const TYPES = new Map([...partsOf(css.types!).flatMap(([, type]) => partsOf(type)), ...partsOf(css.types!)]);

export function missingFromCss(text: string, browsers: Browsers): string[] {
  const missing = new Set<string>();
  const check = (name: string, feature: Identifier | undefined, prefixes?: string[]): void => {
    if (!isInAll(feature, browsers, prefixes)) missing.add(name);
  };
  const sheet = parse(text);
  sheet.walkAtRules(({ name, params }) => {
    const rule = css['at-rules']![name];
    check(`@${name}`, rule);
    for (const feature of allIn(params, /\(([a-z-]+)/g)) check(`@${name} (${feature})`, rule?.[feature]);
    if (/[<>]/.test(params)) check(`@${name} range`, rule?.range_syntax);
    // MDN lists the conditions of level 4 under this one name.
    if (/\b(not|or) ?\(/.test(params)) check(`@${name} not, or`, rule?.or_syntax);
    if (params.includes('style(')) check(`@${name} style()`, rule?.style_queries_for_custom_properties);
  });
  sheet.walkRules(({ selector, parent }) => {
    for (const name of allIn(selector, /:([a-z][a-z-]*)/g)) check(`:${name}`, css.selectors![name]);
    if (parent?.type === 'rule' || selector.includes('&')) check('nesting', css.selectors!.nesting);
  });
  sheet.walkDecls(({ prop, value, parent }) => {
    const property = css.properties![prop];
    if (parent!.some((node) => node.type === 'decl' && node.prop === `-webkit-${prop}`))
      check(prop, property, ['-webkit-']);
    else if (!isInAll(property, browsers)) missing.add(prop);
    else
      for (const word of allIn(value, /(?<![\w-])([a-z][a-z-]*)/g))
        check(`${prop}: ${word}`, property?.[word]);
    for (const name of allIn(value, /([a-z][a-z-]*)\(/g)) check(`${name}()`, TYPES.get(name));
    for (const unit of allIn(value, /(?<![\w#-])-?[\d.]+([a-z]+)/g)) check(unit, css.types!.length![unit]);
    if (/(rgb|hsl|hwb|lab|lch|color)a?\(from /.test(value))
      check('relative colours', css.types!.color!.rgb!.relative_syntax);
  });
  return [...missing];
}

const GLOBALS = new Map([...partsOf(api.Window!), ...partsOf(api), ...partsOf(javascript.builtins!)]);
const INSTANCES: Partial<Record<string, string>> = {
  window: 'Window',
  document: 'Document',
  navigator: 'Navigator',
};
const METHODS = [...GLOBALS.values()].flatMap(partsOf);

/** Syntax is the build's own affair. With no types to go by, a method is missing if nothing has one of its name. */
export function missingFromScripts(scripts: string[], browsers: Browsers): string[] {
  const missing = new Set<string>();
  const [called, defined] = [new Set<string>(), new Set<string>()];
  const check = (name: string, feature: Identifier | undefined): void => {
    if (!isInAll(feature, browsers)) missing.add(name);
  };
  /** What stands before a `?.` may be missing. */
  const guarded = new Set<object>();
  const define = ({ key }: { key: object }): void => {
    if ('name' in key) defined.add(String(key.name));
  };
  const visitor = new Visitor({
    MethodDefinition: define,
    PropertyDefinition: define,
    Property: define,
    AssignmentExpression({ left }) {
      if (left.type === 'MemberExpression') define({ key: left.property });
    },
    NewExpression({ callee }) {
      if (callee.type === 'Identifier') check(callee.name, GLOBALS.get(callee.name));
    },
    CallExpression({ callee }) {
      if (callee.type === 'Identifier') check(callee.name, GLOBALS.get(callee.name));
      if (callee.type === 'MemberExpression' && !callee.computed) called.add(callee.property.name);
    },
    MemberExpression(node) {
      const { object, property, computed, optional } = node;
      if (optional) guarded.add(object);
      if (object.type !== 'Identifier' || computed || guarded.has(node)) return;
      const owner = GLOBALS.get(INSTANCES[object.name] ?? object.name);
      check(`${object.name}.${property.name}`, owner?.[`${property.name}_static`] ?? owner?.[property.name]);
    },
  });
  for (const script of scripts) visitor.visit(parseSync('built.js', script).program);
  for (const name of called) {
    const methods = METHODS.filter(([each]) => each === name || each === `${name}_static`);
    if (!defined.has(name) && methods.length > 0 && !methods.some(([, method]) => isInAll(method, browsers)))
      missing.add(`.${name}()`);
  }
  return [...missing];
}
