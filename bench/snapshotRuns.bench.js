// Whole plans: no false difference, and no growth in memory.
import { makeWorkspace } from '../tests/support/livery.js';
import { median } from './phone.js';
import { timedSnapshot } from './timedRun.js';

const FULL_RUNS = 3;

export default async function measure() {
  const workspace = makeWorkspace();
  const livery = (args, options) => timedSnapshot(workspace.root, args, options);
  try {
    const first = await livery(['--update', '--flags'], { watchMemory: true });
    const peakUntil = (shot) =>
      Math.max(...first.memory.slice(0, (shot / first.results.length) * first.memory.length));
    for (const { id, status, messages } of first.results)
      if (status === 'failed') console.error(id, messages.join(' '));
    const runs = [];
    while (runs.length < FULL_RUNS) runs.push(await livery([]));
    const unsteady = runs.flatMap(({ results }) =>
      results.filter(({ status }) => status !== 'same'),
    );
    for (const { id, messages } of unsteady) console.error(id, messages.join(' '));
    const growth = peakUntil(1000) / peakUntil(100);
    return [
      {
        measure: `Failed, of ${first.results.length} shots with --flags`,
        value: first.counts.failed ?? 0,
        target: '0',
        met: first.passed,
      },
      {
        measure: `The default plan (${runs[0].results.length} shots)`,
        value: `${Math.round(median(runs.map(({ seconds }) => seconds)))} s`,
      },
      {
        measure: `False differences in ${FULL_RUNS} runs of it`,
        value: unsteady.length,
        target: '0',
        met: unsteady.length === 0,
      },
      {
        measure: 'Peak memory of all processes, over 100 shots and over 1,000',
        value: `${Math.round(peakUntil(100))} MB, ${Math.round(peakUntil(1000))} MB`,
        target: '≤ 1.25 times',
        met: growth <= 1.25,
      },
    ];
  } finally {
    workspace.remove();
  }
}
