import { createHash } from 'node:crypto';
import { chromium, type Browser, type BrowserContextOptions, type Page } from '@playwright/test';
import { QUIET_ARGUMENTS } from '../../../scripts/chromium.js';
import type { Environment } from '../baselines/picture';

/** Each takes away one way for two drawings of one page to differ. */
const STEADY_ARGUMENTS = [
  '--disable-partial-raster',
  '--disable-skia-runtime-opts',
  '--disable-lcd-text',
  '--disable-checker-imaging',
  '--font-render-hinting=none',
  '--force-color-profile=srgb',
];

/** A list of features replaces Playwright's own, so these repeat what is needed from there. */
const UNWANTED_FEATURES = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'TcpPortRandomizationWin',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
];
const WANTED_FEATURES = ['CDPScreenshotNewSurface', 'SkipListAccountsWithoutGaiaCookies'];

/** Each load then keeps its process, its frame, its compiled code and its parsed pictures. */
const QUICK_ARGUMENTS = [
  '--disable-site-isolation-trials',
  '--disable-back-forward-cache',
  `--disable-features=RenderDocument,${UNWANTED_FEATURES.join()}`,
  `--enable-features=MemoryCacheStrongReferenceExtensions,${WANTED_FEATURES.join()}`,
  // No page lives long enough to repay an optimising compiler.
  '--js-flags=--max-opt=1',
];

export const DEVICE: BrowserContextOptions = {
  viewport: null,
  hasTouch: true,
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
  locale: 'en-GB',
  timezoneId: 'UTC',
  userAgent:
    'Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36',
};

export function launchBrowser(executablePath: string, stagePort?: number): Promise<Browser> {
  const toStage = stagePort ? [`--host-resolver-rules=MAP *.localhost 127.0.0.1:${stagePort}`] : [];
  return chromium.launch({
    executablePath,
    args: [...QUIET_ARGUMENTS, ...STEADY_ARGUMENTS, ...QUICK_ARGUMENTS, ...toStage],
  });
}

/** The fonts are told apart by how they draw a line of each script. */
export async function environmentOf(browser: Browser, page: Page): Promise<Environment> {
  const words = 'Handgloves 0123 简体中文 العربية ไทย हिन्दी ₱ 🎰';
  const drawn = await page.evaluate((text) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 600, height: 90 });
    const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    ['20px system-ui', 'bold 20px sans-serif', '20px monospace'].forEach((font, line) => {
      pen.font = font;
      pen.fillText(text, 0, 24 + line * 28);
    });
    return canvas.toDataURL();
  }, words);
  const fonts = createHash('sha256').update(drawn).digest('hex').slice(0, 8);
  return { browser: `Chromium ${browser.version()}`, system: process.platform, fonts };
}

export async function environmentHere(executablePath: string): Promise<Environment> {
  const browser = await launchBrowser(executablePath);
  try {
    return await environmentOf(browser, await browser.newPage(DEVICE));
  } finally {
    await browser.close();
  }
}
