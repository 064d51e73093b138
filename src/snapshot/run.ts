import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { isError, type Problem } from '@/core/config/problem';
import { findChromium } from '../../scripts/chromium.js';
import { isForeign } from './baselines/compare';
import { readRecords, storedIds, writeRecords } from './baselines/store';
import { snapshotBrands } from './brands';
import type { Job } from './capture/job';
import { runJob, type RunOptions } from './capture/runJob';
import { originOf } from './origin';
import { hashOf } from './plan/affected';
import { planChanged, type Before } from './plan/changed';
import { checkCodes, select, type Filters } from './plan/select';
import type { Variant } from './plan/variant';
import { emptyReportFolder } from './report/folder';
import { reportOf, type Origin, type Report, type Result } from './results';
import { SnapshotError } from './snapshotError';

export interface SnapshotOptions extends Filters, Pick<RunOptions, 'workers' | 'shard'> {
  root: string;
  baselines: string;
  report: string;
  changed?: string;
  update?: boolean;
  a11y?: boolean;
  progress: (label: string) => RunOptions['onProgress'];
}

interface Plan {
  /** Errors in the chosen brands' files. With any, there is nothing to capture. */
  problems: Problem[];
  variants: Variant[];
  /** Baselines of variants that no longer exist. */
  removed: string[];
  flagBase?: string;
  scratch: string;
  origin: Origin;
  before?: Before;
}

function scratchFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), 'livery-snapshot-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function planSnapshots(options: SnapshotOptions): Promise<Plan> {
  const { root, merchant, changed } = options;
  const plain = await snapshotBrands(root);
  checkCodes(plain, merchant);
  const problems = (merchant?.flatMap((code) => plain.problems(code)) ?? plain.problems()).filter(
    isError,
  );
  const scratch = scratchFolder();
  const origin = originOf(plain, root, options.baselines);
  if (problems.length > 0) return { problems, variants: [], removed: [], scratch, origin };

  const flagBase = options.flags ? (merchant?.[0] ?? plain.all()[0]?.merchant.code) : undefined;
  const brands = flagBase ? await snapshotBrands(root, flagBase) : plain;
  const { variants, isRemoved } = await select(brands, options);
  const removed = storedIds(options.baselines).filter(isRemoved);
  const plan: Plan = { problems, variants, removed, flagBase, scratch, origin };
  if (changed !== undefined) {
    const edit = await planChanged(brands, { ...options, ref: changed, scratch, flagBase });
    plan.variants = edit.variants;
    plan.removed = [...new Set([...removed, ...edit.gone])];
    // An update stores all that it captures, so it has no use for the ref's pictures.
    plan.before = options.update ? undefined : edit.before;
  }
  if (variants.length + plan.variants.length + plan.removed.length === 0) {
    throw new SnapshotError('No variant matches. "livery snapshot --list" shows those that exist.');
  }
  return plan;
}

function removedResult(id: string, options: SnapshotOptions): Result {
  const [brand = '', page = ''] = id.split('/');
  const { picture } = readRecords(options.baselines, id);
  if (picture) writeRecords(path.join(options.report, 'before'), id, { picture });
  const messages = ['This variant no longer exists.'];
  return { id, brand, page, status: 'removed', messages, pictures: picture ? ['before'] : [] };
}

/** Those with no stored picture, or with one that was made on another browser or font set. */
async function withoutUsablePicture(
  ids: string[],
  baselines: string,
  executablePath: string,
): Promise<string[]> {
  const pictureOf = (id: string) => readRecords(baselines, id).picture;
  if (!ids.some(pictureOf)) return ids;
  const { environmentHere } = await import('./capture/browser');
  const environment = await environmentHere(executablePath);
  return ids.filter((id) => {
    const picture = pictureOf(id);
    return !picture || isForeign(picture, environment);
  });
}

export async function captureSnapshots(plan: Plan, options: SnapshotOptions): Promise<Report> {
  const { variants, before, scratch, flagBase, origin } = plan;
  const { root, shard, workers, progress } = options;
  const executablePath = await findChromium();
  if (!executablePath) {
    throw new SnapshotError(
      'There is no Chromium here. Run "npx playwright install chromium", or set CHROMIUM_PATH.',
    );
  }
  emptyReportFolder(options.report);
  const shared = { flagBase, executablePath, variants };
  const run = (label: string, job: Job) =>
    runJob(job, { scratch, workers, shard, onProgress: progress(label) });

  const ids = variants.map(({ id }) => id);
  const baselines = [options.baselines];
  const only = before
    ? await withoutUsablePicture(
        ids.filter((id) => before.ids.has(id)),
        options.baselines,
        executablePath,
      )
    : [];
  if (before && only.length > 0) {
    const output = path.join(scratch, 'earlier');
    // The whole list is passed, so that this shard gets the same variants in both passes.
    const job = { ...shared, root: before.root, a11y: false, baselines: [], output, only };
    const results = await run(`Capturing ${options.changed}`, job);
    const folder = path.join(scratch, 'baselines');
    for (const { id, status } of results) {
      if (status === 'new') writeRecords(folder, id, readRecords(path.join(output, 'after'), id));
    }
    baselines.unshift(folder);
  }

  const results = await run('Capturing', {
    ...shared,
    root,
    a11y: !!options.a11y,
    baselines,
    output: options.report,
  });
  const removed = (shard?.index ?? 1) === 1 ? plan.removed : [];
  const explained = results.map((result) => {
    const reason = result.status === 'new' && before?.whyNew.get(result.id);
    return reason ? { ...result, messages: [reason] } : result;
  });
  const hash = hashOf([ids, origin.brands, before?.fingerprint, !!options.a11y]);
  return reportOf([...explained, ...removed.map((id) => removedResult(id, options))], {
    shard: shard && { ...shard, plan: hash },
    origin,
  });
}
