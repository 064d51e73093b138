import { readFileSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { REPOSITORY } from './livery.js';

/** In bytes of brotli. A change that passes one of these fails the tests. */
export const BUDGETS = { homeUntilReady: 135_000, home: 170_000, register: 200_000 };

function brotliSize(url) {
  const file = path.join(REPOSITORY, 'dist/client/assets', path.basename(url));
  return brotliCompressSync(readFileSync(file)).length;
}

/** Notes, as `window.readyAt`, when the next page to load becomes interactive. */
export function timeReadiness(page) {
  return page.addInitScript(() => {
    // At the very moment: before an observer is told, a script asked for afterwards can arrive.
    const set = (map, name, value) => {
      if (name === 'ready') window.readyAt ??= performance.now();
      return Reflect.set(map, name, value);
    };
    Object.defineProperty(HTMLHtmlElement.prototype, 'dataset', {
      get() {
        return new Proxy(Reflect.get(HTMLElement.prototype, 'dataset', this), { set });
      },
    });
  });
}

/** The JavaScript that a page loads before it is interactive, and in all. */
export async function scriptBytesOf(page, url) {
  await timeReadiness(page);
  await page.goto(url);
  await page.waitForFunction(() => window.readyAt);
  await page.waitForLoadState('networkidle');
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => /\/_livery\/assets\/.*\.js$/.test(name))
      .map(({ name, responseEnd }) => ({ name, early: responseEnd <= window.readyAt })),
  );
  const files = scripts
    .filter(({ name }, index) => scripts.findIndex((other) => other.name === name) === index)
    .map(({ name, early }) => ({ name: path.basename(name), early, bytes: brotliSize(name) }))
    .sort((a, b) => b.bytes - a.bytes);
  const sum = (some) => some.reduce((total, { bytes }) => total + bytes, 0);
  return {
    untilReady: sum(files.filter(({ early }) => early)),
    all: sum(files),
    listing: files
      .map(({ name, bytes, early }) => `${bytes} ${name}${early ? '' : ' (later)'}`)
      .join('\n'),
  };
}
