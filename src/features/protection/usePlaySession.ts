import type { ReplyOf } from '@/core/contract/calls';
import { useRead } from '@/runtime/api';

const RETRY_MS = 30_000;

/** The session's deadlines. Without them no safeguard runs, so a failed read is tried again. */
export function usePlaySession(): ReplyOf<'playSession'> | undefined {
  return useRead('playSession', {}, { refetchInterval: ({ state }) => !state.data && RETRY_MS })
    .data;
}
