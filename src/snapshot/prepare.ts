import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { isError, type Problem } from '@/core/config/problem';
import { storedIds } from './baselines/store';
import { snapshotBrands } from './brands';
import type { RunOptions } from './capture/runJob';
import { originOf } from './origin';
import { planChanged, type Before } from './plan/changed';
import { checkCodes, select, type Filters } from './plan/select';
import type { Variant } from './plan/variant';
import type { Origin } from './results';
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

export interface Plan {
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
