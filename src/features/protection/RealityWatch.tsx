import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi, useRead } from '@/runtime/api';
import { useNavigator } from '@/runtime/navigation';
import { useRuntime } from '@/runtime/runtime';
import { signOut } from '@/runtime/signOut';
import { useTexts } from '@/runtime/texts';
import { Button } from '@/ui/Button';
import { Stack } from '@/ui/Layout';
import { Notice } from '@/ui/Notice';
import { Sheet } from '@/ui/Sheet';
import { SessionSummary } from './SessionSummary';
import { useHasPassed } from './useHasPassed';
import { usePlaySession } from './usePlaySession';

function RealityDialog(): ReactNode {
  const { t, explain } = useTexts();
  const api = useApi();
  const runtime = useRuntime();
  const { go } = useNavigator();
  // Read again as it opens: for the latest results, and in case another device has answered.
  const { data: play, isFetchedAfterMount } = useRead('playSession', {}, { staleTime: 0 });
  const answer = useMutation({
    async mutationFn(next: 'play' | 'bets') {
      await api.call('acknowledgeRealityCheck', {});
      if (next === 'bets') await go({ route: 'bets' });
      await api.refresh('playSession');
    },
  });
  if (!play || !isFetchedAfterMount) return null;

  const sending = answer.isPending ? answer.variables : undefined;
  return (
    <Sheet centred title={t('title.realityCheck')}>
      <SessionSummary play={play} />
      {answer.error && <Notice tone="danger">{explain(answer.error)}</Notice>}
      <Stack>
        <Button variant="secondary" busy={sending === 'play'} onClick={() => answer.mutate('play')}>
          {t('reality.continue')}
        </Button>
        <Button variant="secondary" onClick={() => void signOut(runtime)}>
          {t('reality.stop')}
        </Button>
        <Button variant="quiet" busy={sending === 'bets'} onClick={() => answer.mutate('bets')}>
          {t('reality.history')}
        </Button>
      </Stack>
    </Sheet>
  );
}

/** Opens the reality check when it is due. Only an answer closes it. */
export default function RealityWatch(): ReactNode {
  const dueAt = usePlaySession()?.realityCheckAt;
  return useHasPassed(dueAt) && <RealityDialog />;
}
