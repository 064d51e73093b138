// What `add` and `import` share.
import { readFileSync } from 'node:fs';
import type { NewBrand } from '@/core/config/scaffold/newBrand';
import { hexOf } from '@/core/theme/colour';
import { addBrand, codeObjection, pictureOf } from '@/workspace/addBrand';
import { formatProblems } from '@/workspace/formatProblems';
import { Failure, UsageError } from './failure';
import { DEFAULT_PORT } from './options';

export function readGiven(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new UsageError(
      isMissing ? `There is no file ${file}.` : `${file} cannot be read as a file.`,
    );
  }
}

export function requireCode(code: string): string {
  const objection = codeObjection(code);
  if (objection) throw new UsageError(objection);
  return code;
}

export function colourFrom(given: string): string {
  // A shell reads "#" as the start of a comment, so people leave it out.
  const colour = hexOf(given.trim()) ?? hexOf(`#${given.trim()}`);
  if (!colour) throw new UsageError(`"${given}" is no colour. Give one such as "#e91e63".`);
  return colour;
}

export function logoFrom(file: string): NewBrand['logo'] {
  const bytes = readGiven(file);
  try {
    return pictureOf(bytes);
  } catch (error) {
    throw new UsageError(`${file}: ${(error as Error).message}`);
  }
}

export function createBrand(root: string, brand: NewBrand): void {
  const { files, problems } = addBrand(root, brand);
  if (files.length === 0) throw new Failure(`${formatProblems(problems)}\n\nNothing was written.`);
  console.log(`Created:\n${files.map((file) => `  ${file}`).join('\n')}\n`);
  if (problems[0]) console.log(`${formatProblems(problems)}\n`);
  const port = process.env.PORT ?? DEFAULT_PORT;
  console.log(
    `With "livery dev" running, open http://${brand.code}.localhost:${port}, or edit it at http://localhost:${port}/studio.`,
  );
}
