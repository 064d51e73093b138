import { useEffect, useMemo, useRef, useState } from 'react';
import { ApiError } from '@/api/errors';
import type { Values } from '@/core/rules/rule';
import { useToasts } from '@/runtime/toasts';

interface State {
  values: Values;
  /** The fields whose errors are shown. */
  revealed: readonly string[];
  /** Kept as it came, so that its words follow the language. */
  failure?: { error: unknown; field?: string };
}

interface Commands {
  /** Changes values from outside. A function gets the latest ones. */
  set(changes: Values | ((values: Values) => Values)): void;
  /** What a player's edit does: it also takes back a failure about that field. */
  edit(name: string, value: unknown): void;
  /** Shows the errors of these fields from now on. */
  reveal(names: readonly string[]): void;
  /** Shows a failure under the field that it is about, else above the button, or else as a toast. */
  fail(error: unknown, field?: string): void;
  /** Hides every error and keeps the values. */
  calm(): void;
  reset(values?: Values): void;
}

export type FormHandle = State & Commands;

function fieldOf(error: unknown): string | undefined {
  const { field } = Object(error instanceof ApiError && error.value) as { field?: unknown };
  return typeof field === 'string' ? field : undefined;
}

/** What has been typed into a form. Its commands never change, so effects can depend on them. */
export function useForm(initial: Values = {}): FormHandle {
  const [state, setState] = useState<State>({ values: initial, revealed: [] });
  const toasts = useToasts();
  const isGone = useRef(false);
  useEffect(() => {
    isGone.current = false;
    return () => void (isGone.current = true);
  }, []);
  const commands = useMemo((): Commands => {
    const update = (change: (current: State) => Partial<State>): void =>
      setState((current) => ({ ...current, ...change(current) }));
    return {
      set: (changes) =>
        update(({ values }) => ({
          values: { ...values, ...(typeof changes === 'function' ? changes(values) : changes) },
        })),
      edit: (name, value) =>
        update(({ values, failure }) => ({
          values: { ...values, [name]: value },
          failure: failure?.field === name ? undefined : failure,
        })),
      reveal: (names) =>
        update(({ revealed }) => ({ revealed: [...new Set([...revealed, ...names])] })),
      fail: (error, field = fieldOf(error)) =>
        isGone.current ? toasts.failure(error) : update(() => ({ failure: { error, field } })),
      calm: () => update(() => ({ revealed: [], failure: undefined })),
      reset: (values = {}) => setState({ values, revealed: [] }),
    };
  }, [toasts]);
  return { ...state, ...commands };
}
