import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { MINUTE } from '@/core/calendar/days';
import { useApi, useRead } from '@/runtime/api';
import { useRuntime, type Runtime } from '@/runtime/runtime';
import { signOut } from '@/runtime/signOut';
import { useTexts } from '@/runtime/texts';
import { toastsOf } from '@/runtime/toasts';
import { Button } from '@/ui/Button';
import { Notice } from '@/ui/Notice';
import { Sheet } from '@/ui/Sheet';
import { useHasPassed } from './useHasPassed';
import { usePlaySession } from './usePlaySession';

const SIGNS_OF_LIFE = ['pointerdown', 'keydown', 'wheel'];
const WARNING_TIME = MINUTE;
const REPORT_INTERVAL = MINUTE;

/** Nobody is looking now, so the toast's time starts with the next touch. */
function tellOnReturn(runtime: Runtime, text: string): void {
  const waiting = { tone: 'info', text } as const;
  runtime.toast.set(waiting);
  const start = () => runtime.toast.get() === waiting && toastsOf(runtime).info(text);
  for (const type of SIGNS_OF_LIFE) window.addEventListener(type, start, { once: true });
}

interface IdleWarningProps {
  idleAt: number;
  onStay: () => void;
  busy: boolean;
  error: unknown;
}

function IdleWarning({ idleAt, onStay, busy, error }: IdleWarningProps): ReactNode {
  const { t, explain } = useTexts();
  const runtime = useRuntime();
  // Read again first: a bet in a game, which this page cannot see, may have moved the deadline.
  const { isFetchedAfterMount, refetch } = useRead('playSession', {}, { staleTime: 0 });
  const isOver = useHasPassed(idleAt);

  const end = useEffectEvent(async () => {
    const { data } = await refetch({ cancelRefetch: false });
    if (runtime.session.get() && (data?.idleAt ?? 0) > idleAt) return;
    await signOut(runtime);
    tellOnReturn(runtime, t('idle.ended'));
  });
  useEffect(() => {
    if (isOver) void end();
  }, [isOver]);

  if (!isFetchedAfterMount) return null;
  return (
    <Sheet centred title={t('idle.title')} onClose={onStay}>
      <p>{t('idle.text')}</p>
      {error != null && <Notice tone="danger">{explain(error)}</Notice>}
      <Button busy={busy} onClick={onStay}>
        {t('idle.stay')}
      </Button>
    </Sheet>
  );
}

/** Tells the platform while the member is here, and logs out when its deadline passes. */
export default function IdleWatch(): ReactNode {
  const api = useApi();
  const { queries } = useRuntime();
  const idleAt = usePlaySession()?.idleAt;
  const isNear = useHasPassed(idleAt && idleAt - WARNING_TIME);
  const {
    mutate: report,
    isPending,
    error,
  } = useMutation({
    mutationFn: () => api.call('reportActivity', {}),
    onSuccess: (play) => queries.setQueryData(api.key('playSession'), play),
  });

  const reportedAt = useRef<number>(undefined);
  useEffect(() => {
    // During the warning only its button counts, or a tap would fall through to the page.
    if (isNear) return undefined;
    reportedAt.current ??= Date.now();
    const notice = () => {
      if (Math.abs(Date.now() - (reportedAt.current ?? 0)) < REPORT_INTERVAL) return;
      reportedAt.current = Date.now();
      report();
    };
    const listening = new AbortController();
    const options = { capture: true, passive: true, signal: listening.signal };
    for (const type of SIGNS_OF_LIFE) window.addEventListener(type, notice, options);
    return () => listening.abort();
  }, [isNear, report]);

  if (!isNear || !idleAt) return null;
  return <IdleWarning idleAt={idleAt} onStay={() => report()} busy={isPending} error={error} />;
}
