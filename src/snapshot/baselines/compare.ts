import type { Result } from '../results';
import { BASELINE_VERSION, differenceOf, stampOf, type Environment } from './picture';
import type { Records } from './store';

export interface Verdict extends Pick<Result, 'status' | 'messages' | 'pixels'> {
  highlighted?: Buffer;
}

function otherness(then: Environment, now: Environment): string | undefined {
  if (then.browser !== now.browser || then.system !== now.system) {
    return `Made with ${then.browser} on ${then.system}; this is ${now.browser} on ${now.system}.`;
  }
  return then.fonts === now.fonts ? undefined : 'Made on a machine with other fonts.';
}

function comparePictures(before: Buffer, after: Buffer, environment: Environment): Verdict {
  if (before.equals(after)) return { status: 'same', messages: [] };
  try {
    const stamp = stampOf(before);
    if (stamp && stamp.version > BASELINE_VERSION) {
      return { status: 'corrupt', messages: ['The baseline was made by a newer Livery.'] };
    }
    const difference = differenceOf(before, after);
    if (!difference) return { status: 'same', messages: [] };
    const other = stamp && otherness(stamp, environment);
    if (other) return { status: 'foreign', messages: [other] };
    return { status: 'changed', messages: [`${difference.pixels} pixels differ.`], ...difference };
  } catch {
    return { status: 'corrupt', messages: ['The baseline picture is not a whole PNG file.'] };
  }
}

export function compare(
  before: Records,
  after: Required<Records>,
  environment: Environment,
): Verdict {
  const picture: Verdict = before.picture
    ? comparePictures(before.picture, after.picture, environment)
    : { status: 'new', messages: ['There is no baseline picture.'] };
  if (picture.status === 'corrupt') return picture;
  if (before.tree === undefined) {
    if (!before.picture) return { status: 'new', messages: ['There is no baseline.'] };
    return { status: 'corrupt', messages: ['The baseline has lost its .aria.yml file.'] };
  }
  if (before.tree === after.tree) return picture;
  // The tree is the same on every machine, so it counts even where the pictures cannot.
  return {
    ...picture,
    status: 'changed',
    messages: ['The accessibility tree differs.', ...picture.messages],
  };
}

/** A damaged picture is not foreign: it is for `compare` to name. */
export function isForeign(picture: Buffer, environment: Environment): boolean {
  try {
    const stamp = stampOf(picture);
    return !!stamp && !!otherness(stamp, environment);
  } catch {
    return false;
  }
}
