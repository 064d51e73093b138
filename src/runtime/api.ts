import {
  useQuery,
  type QueryKey,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Client } from '@/api/client';
import type { CallName, ReadName, ReplyOf, RequestOf } from '@/core/contract/calls';
import { useRuntime, type Runtime } from './runtime';
import { useSession } from './session';
import { useTexts } from './texts';

export interface CallQuery<Reply> {
  queryKey: QueryKey;
  queryFn(context: { signal: AbortSignal }): Promise<Reply>;
  placeholderData?: never;
}

/** The platform, for one player in one language. */
export interface Api extends Client {
  /** The cache key of a read: by merchant, language and, where the reply is personal, user. */
  key(name: ReadName, input?: unknown): QueryKey;
  /** Options for `useQuery` and `queries.prefetchQuery`. */
  query<Name extends ReadName>(name: Name, input: RequestOf<Name>): CallQuery<ReplyOf<Name>>;
  prefetch<Name extends ReadName>(name: Name, input: RequestOf<Name>): Promise<void>;
  /** Reads these again wherever they are shown, after a change. */
  refresh(...names: ReadName[]): Promise<void>;
  /** Sends a change, then refreshes the reads that show it: also if it fails, as only the reply may be lost. */
  change<Name extends CallName>(
    name: Name,
    input: RequestOf<Name>,
    shownBy: ReadName[],
  ): Promise<ReplyOf<Name>>;
}

export function apiOf(runtime: Runtime): Api {
  const { client, queries } = runtime;
  const { language } = runtime.texts.get();
  const { code } = runtime.site.get();
  const user = runtime.session.get()?.userName ?? '';
  const accessOf = (name: CallName) => runtime.endpoints.calls[name].access;

  const keyFor = (who: string, name: ReadName, input: unknown = {}): QueryKey => [
    name,
    code,
    accessOf(name) === 'anyone' ? '' : who,
    language,
    input,
  ];

  const query: Api['query'] = (name, input) => ({
    queryKey: keyFor(user, name, input),
    queryFn: ({ signal }) => client.call(name, input, { signal }),
    // What the server rendered for visitors stays on screen until the player's own reply comes.
    placeholderData: (user && accessOf(name) === 'optional'
      ? queries.getQueryData(keyFor('', name, input))
      : undefined) as never,
  });

  const refresh: Api['refresh'] = (...names) =>
    queries.invalidateQueries({
      predicate: ({ queryKey }) => names.includes(queryKey[0] as ReadName),
    });

  return {
    ...client,
    key: (name, input) => keyFor(user, name, input),
    query,
    prefetch: (name, input) => queries.prefetchQuery(query(name, input)),
    refresh,
    change: (name, input, shownBy) => client.call(name, input).finally(() => refresh(...shownBy)),
  };
}

export function useApi(): Api {
  const runtime = useRuntime();
  const user = useSession()?.userName;
  const { language } = useTexts();
  // oxlint-disable-next-line react/exhaustive-deps -- `apiOf` reads both from the runtime.
  return useMemo(() => apiOf(runtime), [runtime, user, language]);
}

interface ReadOptions<Reply, Data> {
  enabled?: boolean;
  staleTime?: number;
  refetchInterval?: UseQueryOptions<Reply, Error, Data>['refetchInterval'];
  select?: (reply: Reply) => Data;
}

/** Reads from the platform through the cache. */
export function useRead<Name extends ReadName, Data = ReplyOf<Name>>(
  name: Name,
  input: RequestOf<Name>,
  options?: ReadOptions<ReplyOf<Name>, Data>,
): UseQueryResult<NoInfer<Data>> {
  return useQuery<ReplyOf<Name>, Error, Data>({ ...useApi().query(name, input), ...options });
}
