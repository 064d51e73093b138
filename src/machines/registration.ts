import { and, assign, fromPromise, setup } from 'xstate';
import type { RegisterMethod } from '@/core/rules/registration';
import type { Values } from '@/core/rules/rule';
import { ApiError, isRefusal } from '@/api/errors';
import type { Account } from './account';

export interface RegistrationEffects {
  isAffiliateCode: (code: string) => Promise<boolean>;
  /** Some platforms answer with a session, which saves the login. */
  register: (method: RegisterMethod, values: Values) => Promise<Account | undefined>;
  logIn: (method: RegisterMethod, values: Values) => Promise<Account>;
  announceRegistered: () => void;
  showFailure: (error: unknown) => void;
  enter: (account: Account, values: Values) => void;
  /** The account exists, but the player has to log in by hand. */
  openLogin: () => void;
}

interface Input {
  effects: RegistrationEffects;
  method: RegisterMethod;
  agreed: boolean;
}

interface Context extends Input {
  /** The affiliate code that came in the address. `valid` is unset until the platform has said. */
  link?: { code: string; valid?: boolean };
  /** Rises with each refusal, which spends the captcha. */
  captchaRound: number;
  values: Values;
  /** An attempt went unanswered, so the account may exist already. */
  lostReply?: boolean;
  refusal?: unknown;
  account?: Account;
}

type RegistrationEvent =
  | { type: 'followLink'; code: string }
  | { type: 'chooseMethod'; method: RegisterMethod }
  | { type: 'agree'; agreed: boolean }
  | { type: 'submit'; values: Values };

/** A typed code wins over the link's. A code that was found wrong is never sent. */
function codeOf(values: Values, { link }: Context): string | undefined {
  if (typeof values.affiliateCode === 'string') return values.affiliateCode;
  return link?.valid === false ? undefined : link?.code;
}

const isUnanswered = (error: unknown): boolean => error instanceof ApiError && !isRefusal(error);

const registrationSetup = setup({
  types: { input: {} as Input, context: {} as Context, events: {} as RegistrationEvent },
  actors: {
    checkCode: fromPromise<boolean, { effects: RegistrationEffects; code: unknown }>(({ input }) =>
      input.effects.isAffiliateCode(String(input.code)),
    ),
    register: fromPromise<Account | undefined, Context>(({ input }) =>
      input.effects.register(input.method, input.values),
    ),
    logIn: fromPromise<Account, Context>(
      async ({ input }) => input.account ?? input.effects.logIn(input.method, input.values),
    ),
  },
  guards: {
    hasAgreed: ({ context }) => context.agreed,
    hasUncheckedCode: ({ context, event }) => {
      const code = event.type === 'submit' && codeOf(event.values, context);
      return !!code && !(context.link?.valid && context.link.code === code);
    },
    mayBeOwnAccount: ({ context }, { error }: { error: unknown }) =>
      !!context.lostReply &&
      !!context.values.password &&
      error instanceof ApiError &&
      !!error.code?.endsWith('.taken'),
    isValid: (_, { output }: { output: boolean }) => output,
  },
  actions: {
    keep: assign((_, facts: Partial<Context>) => facts),
    keepValues: assign(({ context }, { values }: { values: Values }) => ({
      values: { ...values, affiliateCode: codeOf(values, context) },
    })),
    judgeLink: assign(({ context: { link } }, { output }: { output: boolean }) => ({
      link: link && { code: link.code, valid: output },
    })),
    refuseCode: ({ context }) =>
      context.effects.showFailure(new ApiError('refused', { code: 'affiliate.invalid' })),
    noteLostReply: assign(({ context }, { error }: { error: unknown }) => ({
      lostReply: context.lostReply || isUnanswered(error),
    })),
    newCaptcha: assign({ captchaRound: ({ context }) => context.captchaRound + 1 }),
    showFailure: ({ context }, { error }: { error: unknown }) => context.effects.showFailure(error),
    announceRegistered: ({ context }) => context.effects.announceRegistered(),
    enter: ({ context }) => context.effects.enter(context.account!, context.values),
    openLogin: ({ context }) => context.effects.openLogin(),
  },
});

export const registrationMachine = registrationSetup.createMachine({
  id: 'registration',
  context: ({ input }) => ({ ...input, captchaRound: 1, values: {} }),
  initial: 'editing',
  states: {
    editing: {
      initial: 'ready',
      states: {
        ready: {},
        checkingLink: {
          invoke: {
            id: 'checkLink',
            src: 'checkCode',
            input: ({ context }) => ({ effects: context.effects, code: context.link?.code }),
            onDone: {
              target: 'ready',
              actions: { type: 'judgeLink', params: ({ event }) => event },
            },
            // The code stays unchecked, so submitting asks again and reports any failure.
            onError: 'ready',
          },
        },
      },
      on: {
        followLink: {
          target: '.checkingLink',
          actions: { type: 'keep', params: ({ event }) => ({ link: { code: event.code } }) },
        },
        chooseMethod: {
          actions: { type: 'keep', params: ({ event }) => ({ method: event.method }) },
        },
        agree: { actions: { type: 'keep', params: ({ event }) => ({ agreed: event.agreed }) } },
        submit: [
          {
            guard: and(['hasAgreed', 'hasUncheckedCode']),
            target: 'checkingCode',
            actions: { type: 'keepValues', params: ({ event }) => event },
          },
          {
            guard: 'hasAgreed',
            target: 'registering',
            actions: { type: 'keepValues', params: ({ event }) => event },
          },
        ],
      },
    },
    checkingCode: {
      tags: 'busy',
      invoke: {
        id: 'checkCode',
        src: 'checkCode',
        input: ({ context }) => ({ effects: context.effects, code: context.values.affiliateCode }),
        onDone: [
          { guard: { type: 'isValid', params: ({ event }) => event }, target: 'registering' },
          {
            target: 'editing',
            actions: [{ type: 'judgeLink', params: ({ event }) => event }, 'refuseCode'],
          },
        ],
        onError: {
          target: 'editing',
          actions: { type: 'showFailure', params: ({ event }) => event },
        },
      },
    },
    registering: {
      tags: 'busy',
      invoke: {
        id: 'register',
        src: 'register',
        input: ({ context }) => context,
        onDone: {
          target: 'loggingIn',
          actions: [
            { type: 'keep', params: ({ event }) => ({ account: event.output }) },
            'announceRegistered',
          ],
        },
        onError: [
          {
            guard: { type: 'mayBeOwnAccount', params: ({ event }) => event },
            target: 'claiming',
            actions: { type: 'keep', params: ({ event }) => ({ refusal: event.error }) },
          },
          {
            target: 'editing',
            actions: [
              'newCaptcha',
              { type: 'noteLostReply', params: ({ event }) => event },
              { type: 'showFailure', params: ({ event }) => event },
            ],
          },
        ],
      },
    },
    claiming: {
      tags: 'busy',
      invoke: {
        id: 'claim',
        src: 'logIn',
        input: ({ context }) => context,
        onDone: {
          target: 'signedIn',
          actions: [
            { type: 'keep', params: ({ event }) => ({ account: event.output }) },
            'announceRegistered',
          ],
        },
        onError: {
          target: 'editing',
          actions: [
            'newCaptcha',
            { type: 'showFailure', params: ({ context }) => ({ error: context.refusal }) },
          ],
        },
      },
    },
    loggingIn: {
      tags: 'busy',
      invoke: {
        id: 'logIn',
        src: 'logIn',
        input: ({ context }) => context,
        onDone: {
          target: 'signedIn',
          actions: { type: 'keep', params: ({ event }) => ({ account: event.output }) },
        },
        onError: 'registeredOnly',
      },
    },
    signedIn: { type: 'final', tags: 'busy', entry: 'enter' },
    registeredOnly: { type: 'final', tags: 'busy', entry: 'openLogin' },
  },
});
