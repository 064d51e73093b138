import { assign, fromPromise, setup } from 'xstate';
import { isRefusal } from '@/api/errors';

export interface Outcome {
  done: boolean;
  reply?: unknown;
}

export interface MoneyCallEffects {
  newKey: () => string;
  /** Keeps the key for a reload, or forgets it. */
  saveKey: (key: string | undefined) => void;
  send: (input: unknown, key: string) => Promise<unknown>;
  findOutcome: (key: string) => Promise<Outcome>;
  /** `late` means that the reply was lost, and has been looked up since. */
  announceDone: (reply: unknown, late: boolean) => void;
  showRefusal: (error: unknown) => void;
}

interface Context {
  effects: MoneyCallEffects;
  /** Reused until the platform has given a clear answer, so that a retry cannot pay twice. */
  key: string | undefined;
  /** An earlier try with this key may still arrive. */
  inDoubt: boolean;
  input?: unknown;
  reply?: unknown;
  refusal?: unknown;
  /** How often a try that had not gone through has been looked up again. */
  rechecks: number;
}

type MoneyCallEvent = { type: 'send'; input: unknown } | { type: 'check' };

/** With waits that double from two seconds, these span two minutes. */
const MOST_RECHECKS = 6;

export const moneyCallMachine = setup({
  types: {
    input: {} as Pick<Context, 'effects' | 'key'>,
    context: {} as Context,
    events: {} as MoneyCallEvent,
  },
  actors: {
    send: fromPromise<unknown, Context>(({ input: { effects, input, key = '' } }) => {
      effects.saveKey(key);
      return effects.send(input, key);
    }),
    findOutcome: fromPromise<Outcome, Context>(({ input: { effects, key = '' } }) =>
      effects.findOutcome(key),
    ),
  },
  delays: { recheck: ({ context }) => 2000 * 2 ** context.rechecks },
  guards: {
    mayStillArrive: ({ context }) => context.rechecks < MOST_RECHECKS,
    isInDoubt: ({ context }) => context.inDoubt,
    isClearRefusal: ({ context }, { error }: { error: unknown }) =>
      !context.inDoubt && isRefusal(error),
    wentThrough: (_, { done }: Outcome) => done,
    wasRefused: ({ context }) => context.refusal !== undefined,
  },
  actions: {
    prepare: assign(({ context, event }) => ({
      key: context.key ?? context.effects.newKey(),
      input: event.type === 'send' ? event.input : undefined,
      rechecks: 0,
    })),
    countRecheck: assign({ rechecks: ({ context }) => context.rechecks + 1 }),
    doubt: assign((_, { error }: { error: unknown }) => ({
      inDoubt: true,
      refusal: isRefusal(error) ? error : undefined,
    })),
    keepReply: assign((_, { reply }: Outcome) => ({ reply })),
    forgetKey: ({ context }) => context.effects.saveKey(undefined),
    settle: assign({ key: undefined, inDoubt: false, refusal: undefined }),
    announceDone: ({ context }, { reply, late }: { reply: unknown; late: boolean }) =>
      context.effects.announceDone(reply, late),
    showRefusal: ({ context }, { error }: { error: unknown }) => context.effects.showRefusal(error),
  },
}).createMachine({
  id: 'moneyCall',
  context: ({ input }) => ({ ...input, inDoubt: input.key !== undefined, rechecks: 0 }),
  initial: 'starting',
  states: {
    starting: { always: [{ guard: 'isInDoubt', target: 'checking' }, { target: 'ready' }] },
    ready: { on: { send: 'sending' } },
    sending: {
      entry: 'prepare',
      invoke: {
        src: 'send',
        input: ({ context }) => context,
        onDone: {
          target: 'ready',
          actions: [
            'forgetKey',
            'settle',
            { type: 'announceDone', params: ({ event }) => ({ reply: event.output, late: false }) },
          ],
        },
        onError: [
          {
            guard: { type: 'isClearRefusal', params: ({ event }) => event },
            target: 'ready',
            actions: ['forgetKey', 'settle', { type: 'showRefusal', params: ({ event }) => event }],
          },
          { target: 'checking', actions: { type: 'doubt', params: ({ event }) => event } },
        ],
      },
    },
    checking: {
      invoke: {
        src: 'findOutcome',
        input: ({ context }) => context,
        onDone: [
          {
            guard: { type: 'wentThrough', params: ({ event }) => event.output },
            target: 'found',
            actions: { type: 'keepReply', params: ({ event }) => event.output },
          },
          {
            guard: 'wasRefused',
            target: 'ready',
            actions: { type: 'showRefusal', params: ({ context }) => ({ error: context.refusal }) },
          },
          { target: 'notDone' },
        ],
        onError: [
          {
            guard: 'wasRefused',
            target: 'unknown',
            actions: { type: 'showRefusal', params: ({ context }) => ({ error: context.refusal }) },
          },
          { target: 'unknown' },
        ],
      },
    },
    notDone: {
      on: { send: 'sending' },
      after: { recheck: { guard: 'mayStillArrive', target: 'rechecking' } },
    },
    // The request may only be slow, so "not done" must not be the last word.
    rechecking: {
      entry: 'countRecheck',
      on: { send: 'sending' },
      invoke: {
        src: 'findOutcome',
        input: ({ context }) => context,
        onDone: [
          {
            guard: { type: 'wentThrough', params: ({ event }) => event.output },
            target: 'found',
            actions: { type: 'keepReply', params: ({ event }) => event.output },
          },
          { target: 'notDone' },
        ],
        onError: 'notDone',
      },
    },
    found: {
      entry: [
        'forgetKey',
        'settle',
        { type: 'announceDone', params: ({ context }) => ({ reply: context.reply, late: true }) },
      ],
      always: 'ready',
    },
    unknown: { on: { send: 'sending', check: 'checking' } },
  },
});
