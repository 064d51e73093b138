import path from 'node:path';
import type { BrandSource } from '@/workspace/brandSource';
import { fingerprintOf } from './plan/affected';
import { baseCodeOf } from './plan/flagBrands';
import type { Origin, Result } from './results';
import { SnapshotError } from './snapshotError';

export function originOf(brands: BrandSource, root: string, baselines: string): Origin {
  return {
    brands: Object.fromEntries(brands.all().map((one) => [one.merchant.code, fingerprintOf(one)])),
    baselines: path.relative(root, baselines).replaceAll(path.sep, '/'),
  };
}

/** Refuses results that are no longer true of the files, or are meant for other baselines. */
export function checkStillTrue(results: Result[], then: Origin, now: Origin): void {
  if (then.baselines !== now.baselines) {
    throw new SnapshotError(
      `This report is for the baselines in ${then.baselines}, from the root. Name them with --baselines.`,
    );
  }
  const edited = results
    .map(({ brand }) => baseCodeOf(brand))
    .find((code) => then.brands[code] !== now.brands[code]);
  if (edited === undefined) return;
  throw new SnapshotError(
    `The brand "${edited}" has changed since this report was made. Run "livery snapshot" again.`,
  );
}
