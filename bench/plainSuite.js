// One test and one `toHaveScreenshot` for each shot. For a named state it only opens the page.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

const { variants, sessions } = JSON.parse(readFileSync('plan.json', 'utf8'));
const VIEWPORTS = {
  phone: { width: 390, height: 844 },
  small: { width: 320, height: 640 },
  wide: { width: 1024, height: 768 },
};

for (const { id, href, viewer, language, theme, viewport } of variants) {
  test(id, async ({ page, context, baseURL: url }) => {
    await context.addCookies([
      { name: 'lang', value: language, url },
      { name: 'theme', value: theme, url },
    ]);
    if (sessions[viewer]) {
      await context.addInitScript(
        (session) => sessionStorage.setItem('MC_SESSION_INFO', JSON.stringify(session)),
        sessions[viewer],
      );
    }
    await page.setViewportSize(VIEWPORTS[viewport]);
    await page.goto(href);
    await page.locator('html[data-ready]').waitFor();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    await expect(page).toHaveScreenshot({ fullPage: true });
  });
}
