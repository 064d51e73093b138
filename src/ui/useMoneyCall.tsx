import { useActorRef, useSelector } from '@xstate/react';
import { useEffect, useRef, type ReactNode } from 'react';
import { newIdempotencyKey } from '@/api/client';
import type { CallName, CALLS, ReplyOf, RequestOf } from '@/core/contract/calls';
import { moneyCallMachine, type MoneyCallEffects } from '@/machines/moneyCall';
import { useApi } from '@/runtime/api';
import { openMoneyCall } from '@/runtime/openMoneyCalls';
import { useRuntime } from '@/runtime/runtime';
import { useTexts } from '@/runtime/texts';
import { useToasts } from '@/runtime/toasts';
import { Button } from './Button';
import { Notice } from './Notice';

type MoneyName = {
  [Name in CallName]: (typeof CALLS)[Name]['effect'] extends 'money' ? Name : never;
}[CallName];

/**
 * `late`: the reply was lost and has been looked up since, perhaps after a reload.
 * `elsewhere`: the player has left the screen, and must not be taken back to it.
 */
export type Arrival = 'inTime' | 'late' | 'elsewhere';

interface Options<Name extends MoneyName> {
  /** Tells apart several uses of one call on a page, such as a reward's id. Read once. */
  scope?: string;
  onDone: (reply: ReplyOf<Name>, arrival: Arrival) => void;
  /** The default is a toast. */
  onRefused?: (error: unknown) => void;
}

export interface MoneyCall<Name extends MoneyName> {
  /** Does nothing while the call is busy. */
  send: (input: RequestOf<Name>) => void;
  busy: boolean;
  /** What is known after a lost reply. Show it by the button. */
  notice: ReactNode;
}

/** A call that moves money, at most once however often it is tapped, reloaded or retried. */
export function useMoneyCall<Name extends MoneyName>(
  name: Name,
  options: Options<Name>,
): MoneyCall<Name> {
  const { t } = useTexts();
  const { storage, session } = useRuntime();
  const api = useApi();
  const toasts = useToasts();
  const latest = useRef(options);
  const isShown = useRef(true);
  useEffect(() => {
    latest.current = options;
    isShown.current = true;
    return () => void (isShown.current = false);
  });

  /** The key stays saved, so the page says what happened when the player is back. */
  function tellIfGone(error: unknown): never {
    if (!isShown.current) toasts.failure(error);
    throw error;
  }

  const slot = `${session.get()?.userName}:${name}:${options.scope ?? ''}`;
  const saved = openMoneyCall(storage.device, slot);

  function finishIfGone(reply: ReplyOf<Name>, key: string): ReplyOf<Name> {
    // With another key or none, they have been told already, or have logged out.
    if (isShown.current || saved.key() !== key) return reply;
    saved.save(undefined);
    latest.current.onDone(reply, 'elsewhere');
    return reply;
  }

  const refresh = () => void api.refresh('wallet', 'withdrawalTerms', 'transactionHistory');
  const effects: MoneyCallEffects = {
    newKey: newIdempotencyKey,
    saveKey: saved.save,
    send: (input, idempotencyKey) =>
      api
        .call(name, input as RequestOf<Name>, { idempotencyKey })
        .then((reply) => finishIfGone(reply, idempotencyKey), tellIfGone)
        .finally(refresh),
    async findOutcome(key) {
      const outcome = await api.call('moneyOutcome', { key }).finally(refresh);
      if (!outcome.done && isShown.current) saved.forgetIfDead();
      return outcome;
    },
    announceDone: (reply, late) =>
      latest.current.onDone(reply as ReplyOf<Name>, late ? 'late' : 'inTime'),
    showRefusal: (error) => (latest.current.onRefused ?? toasts.failure)(error),
  };
  const actor = useActorRef(moneyCallMachine, { input: { effects, key: saved.key() } });
  const state = useSelector(actor, ({ value }) => (value === 'rechecking' ? 'notDone' : value));

  useEffect(() => {
    const check = () => actor.send({ type: 'check' });
    window.addEventListener('online', check);
    return () => window.removeEventListener('online', check);
  }, [actor]);

  const isLost = state === 'checking' || state === 'notDone' || state === 'unknown';
  return {
    send: (input) => actor.send({ type: 'send', input }),
    busy: state === 'sending' || state === 'checking',
    notice: isLost && (
      <Notice tone={state === 'checking' ? 'info' : 'danger'}>
        <p>{t(`money.${state}`)}</p>
        {state === 'unknown' && (
          <Button small variant="secondary" onClick={() => actor.send({ type: 'check' })}>
            {t('money.checkAgain')}
          </Button>
        )}
      </Notice>
    ),
  };
}
