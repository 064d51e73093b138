import type { Environment } from '../baselines/picture';
import { FROZEN_TIME } from '../brands';
import { DEVICE, environmentOf, launchBrowser } from './browser';
import { holdStill } from './inPage';
import type { Stage } from './stage';
import { openTab, type Tab } from './tab';

/** A tab holds on to its past pages, and Playwright to their requests, until it is closed. */
const SHOTS_PER_TAB = 40;

/** A worker's browser. */
export interface Camera extends Pick<Tab, 'shoot'> {
  environment: Environment;
  close(): Promise<void>;
}

export async function openCamera(stage: Stage, executablePath: string): Promise<Camera> {
  const browser = await launchBrowser(executablePath, stage.port);
  const context = await browser.newContext(DEVICE);
  await context.addInitScript(holdStill, FROZEN_TIME);
  let tab = await openTab(context, stage);
  let taken = 0;

  return {
    environment: await environmentOf(browser, tab.page),
    async shoot(variant, options) {
      if (taken > 0 && taken % SHOTS_PER_TAB === 0) {
        const { page } = tab;
        tab = await openTab(context, stage);
        await page.close();
      }
      taken++;
      return tab.shoot(variant, options);
    },
    close: () => browser.close(),
  };
}
