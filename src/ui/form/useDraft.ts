import { useEffect, useState } from 'react';
import type { Values } from '@/core/rules/rule';
import { useRuntime } from '@/runtime/runtime';
import { useForm, type FormHandle } from './useForm';

/** The fields to keep, so never a password. A list holds the choices that are still on offer. */
type Kept = Record<string, true | readonly unknown[]>;

function keptOf(values: Values, kept: Kept): Values {
  const isKept = ([name, value]: [string, unknown]) =>
    kept[name] === true || kept[name]?.includes(value);
  return Object.fromEntries(Object.entries(values).filter(isKept));
}

/** A form that outlives a reload and an expired session, for the player who typed it. */
export function useDraft(name: string, kept: Kept, initial: Values = {}): FormHandle {
  const { storage, session, ready } = useRuntime();
  // Read once: the session may end a moment before the form goes.
  const [slot] = useState(`draft:${session.get()?.userName}:${name}`);
  const [draft] = useState(() => keptOf(Object(storage.tab.get(slot)) as Values, kept));
  // A visitor's page comes from the server, and is first taken over as it is.
  const [isFromServer] = useState(!ready.get() && !session.get());
  const form = useForm({ ...initial, ...(!isFromServer && draft) });
  const save = (values: Values) => storage.tab.set(slot, keptOf(values, kept));
  const { set } = form;
  useEffect(() => {
    if (!isFromServer) return;
    // The dialling code has a default, so only a number shows that it was chosen on this load.
    set(({ countryDialingCode, ...typed }) => ({
      ...draft,
      ...typed,
      ...(!!typed.mobileNum && { countryDialingCode }),
    }));
  }, [isFromServer, draft, set]);
  useEffect(() => save(form.values));
  return {
    ...form,
    reset(values = initial) {
      // At once, because a form that has been sent may never be drawn again.
      save(values);
      form.reset(values);
    },
  };
}
