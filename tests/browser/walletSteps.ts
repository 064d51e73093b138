import type { Page, Route } from '@playwright/test';
import type { Livery } from './fixtures';

type Name = string | RegExp;

export const button = (page: Page, name: Name) => page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: Name) => page.getByRole('link', { name, exact: true });
export const field = (page: Page, name: string) => page.locator(`[name="${name}"]`);

export const postToSandbox = (livery: Livery, code: string, path: string, body: object) =>
  livery.request(code, `/__sandbox/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });

/** Makes the sandbox misbehave for this browser alone. */
export async function setSwitches(page: Page, switches: object) {
  const value = encodeURIComponent(JSON.stringify(switches));
  await page.context().addCookies([{ name: 'sandbox', value, url: new URL(page.url()).origin }]);
}

/** `held` resolves to the next such request, which has not reached the platform yet. */
export async function holdRequest(page: Page, url: string) {
  let hold: (route: Route) => void;
  const held = new Promise<Route>((resolve) => (hold = resolve));
  await page.route(url, hold!, { times: 1 });
  return { held };
}
