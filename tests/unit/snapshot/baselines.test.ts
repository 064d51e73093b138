import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { approve, awaitsApproval } from '@/snapshot/approve';
import { compare } from '@/snapshot/baselines/compare';
import { stamped } from '@/snapshot/baselines/picture';
import { readRecords, storedIds, writeRecords } from '@/snapshot/baselines/store';
import { checkStillTrue } from '@/snapshot/origin';
import { emptyReportFolder, mergeReports, readReport } from '@/snapshot/report/folder';
import { junitOf } from '@/snapshot/report/junit';
import { reportOf } from '@/snapshot/results';

const here = { browser: 'Chromium 140', system: 'linux', fonts: 'aaaa' };

function records(colour, { environment = here, tree = '- main\n', height = 4 } = {}) {
  const image = new PNG({ width: 4, height });
  image.data.fill(Buffer.from(`${colour}ff`, 'hex'));
  return { picture: stamped(PNG.sync.write(image), environment), tree };
}

function scratch() {
  const folder = mkdtempSync(path.join(tmpdir(), 'livery-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const now = records('1976d2');
const elsewhere = { environment: { ...here, browser: 'Chromium 139' } };

test.each([
  ['the same', records('1976d2'), 'same', ''],
  ['another blue', records('2196f3'), 'changed', '16 pixels differ.'],
  ['one step of blue', records('1976d3'), 'changed', '16 pixels differ.'],
  ['shorter', records('1976d2', { height: 3 }), 'changed', '4 pixels differ.'],
  [
    'of other words',
    records('1976d2', { tree: '- nav\n' }),
    'changed',
    'The accessibility tree differs.',
  ],
  ['missing', {}, 'new', 'There is no baseline.'],
  [
    'cut short',
    { ...now, picture: now.picture.subarray(0, 50) },
    'corrupt',
    'The baseline picture is not a whole PNG file.',
  ],
  [
    'a Git LFS pointer',
    { ...now, picture: Buffer.from('version 1') },
    'corrupt',
    'The baseline picture is not a whole PNG file.',
  ],
  [
    'from another browser',
    records('1976d3', elsewhere),
    'foreign',
    'Made with Chromium 139 on linux; this is Chromium 140 on linux.',
  ],
  [
    'from other fonts',
    records('1976d3', { environment: { ...here, fonts: 'b' } }),
    'foreign',
    'Made on a machine with other fonts.',
  ],
  ['from another browser that draws alike', records('1976d2', elsewhere), 'same', ''],
])('a baseline that is %s', (_, before, status, message) => {
  const verdict = compare(before, now, here);
  expect([verdict.status, verdict.messages.join(' ')]).toEqual([status, message]);
});

test('a tree that git checked out with Windows line endings still matches', () => {
  const folder = scratch();
  writeRecords(folder, 'a/home/visitor.EN.dark.phone', { ...now, tree: '\uFEFF- main\r\n' });
  expect(readRecords(folder, 'a/home/visitor.EN.dark.phone')).toEqual(now);
});

const result = (page, status) => ({
  id: `a/${page}/visitor.EN.dark.phone`,
  brand: 'a',
  page,
  status,
  messages: [],
  pictures: [],
});

test('approving stores what the filter names, prunes what is gone, and never takes a failure', () => {
  const [report, baselines] = [scratch(), scratch()];
  const results = [
    result('home', 'changed'),
    result('help', 'new'),
    result('vip', 'failed'),
    result('old', 'removed'),
  ];
  for (const { id } of results) writeRecords(path.join(report, 'after'), id, now);
  writeRecords(baselines, results[3].id, now);

  const first = approve(reportOf(results), { report, baselines, filters: ['/home/'] });
  expect(storedIds(baselines)).toEqual([results[0].id, results[3].id]);
  const second = approve(first, { report, baselines, filters: [] });
  expect(readdirSync(path.join(baselines, 'a'))).toEqual(['help', 'home']);
  expect(second).toMatchObject({ passed: false, counts: { approved: 3, failed: 1 } });
});

test("a picture's whole name approves that picture alone", () => {
  const { id } = result('home', 'new');
  const awaits = (name) => awaitsApproval({ id: name, status: 'new' }, [`${id}.png`]);
  expect([id, `big-${id}`, `${id}.popups`].map(awaits)).toEqual([true, false, false]);
});

test('a report is not approved once its brand has changed, nor into other baselines', () => {
  const then = { brands: { a: '1', b: '1' }, baselines: 'snapshots' };
  const check = (brand, change) => () => checkStillTrue([{ brand }], then, { ...then, ...change });
  expect(check('a', { brands: { a: '1', b: '2' } })).not.toThrow();
  expect(check('flags+a+1', { brands: { a: '2' } })).toThrow('"a" has changed');
  expect(check('back', { brands: { back: '1' } })).toThrow('"back" has changed');
  expect(check('a', { baselines: '../kept' })).toThrow('for the baselines in snapshots');
});

test('shards merge only when all of one plan are there', () => {
  const shard = (index, plan, ...results) => {
    const folder = scratch();
    writeFileSync(
      path.join(folder, 'results.json'),
      JSON.stringify(reportOf(results, { shard: { index, of: 2, plan } })),
    );
    return folder;
  };
  const one = shard(1, 'p', result('home', 'same'));
  expect(() => mergeReports([one], scratch())).toThrow('Shard 2/2 is missing.');
  expect(() => mergeReports([one, shard(2, 'q')], scratch())).toThrow('not shards of one plan');
  expect(mergeReports([one, shard(2, 'p', result('help', 'new'))], scratch())).toMatchObject({
    passed: false,
    counts: { same: 1, new: 1 },
  });
});

test("a folder of other files is never emptied, and a report's ids stay inside the baselines", () => {
  const folder = scratch();
  writeFileSync(path.join(folder, 'index.html'), 'mine');
  expect(() => emptyReportFolder(folder)).toThrow('holds other files');
  writeFileSync(
    path.join(folder, 'results.json'),
    JSON.stringify({ results: [{ id: '../../x' }] }),
  );
  expect(() => readReport(folder)).toThrow('is damaged');
  expect(() => emptyReportFolder(folder)).toThrow('holds other files');
});

test('a failure is text in the JUnit file', () => {
  const xml = junitOf(reportOf([{ ...result('home', 'failed'), messages: ['<b> "x"\u0007'] }]));
  expect(xml).toContain('tests="1" failures="1"');
  expect(xml).toContain('message="&#60;b&#62; &#34;x&#34; "');
});
