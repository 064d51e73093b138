/** Starts each of our keys. The number is the version of what is stored. */
export const STORAGE_PREFIX = 'livery:1:';

/** JSON storage that never throws: what the browser refuses to keep is kept in memory. */
export interface SafeStorage {
  /** Undefined when there is no value, or it is not JSON. The caller checks its shape. */
  get(key: string): unknown;
  set(key: string, value: unknown): void;
  remove(key: string): void;
  clear(): void;
}

export function safeStorage(open: () => Storage | null | undefined, prefix = ''): SafeStorage {
  const refused = new Map<string, unknown>();

  function write(key: string, value: unknown, change: (storage: Storage) => void): void {
    refused.set(key, value);
    try {
      const storage = open();
      if (!storage) return;
      change(storage);
      refused.delete(key);
    } catch {
      // Blocked or full: the copy in memory stands.
    }
  }

  return {
    get(key) {
      if (refused.has(key)) return refused.get(key);
      try {
        return JSON.parse(open()?.getItem(prefix + key) ?? '') as unknown;
      } catch {
        return undefined;
      }
    },
    set: (key, value) =>
      write(key, value, (storage) => storage.setItem(prefix + key, JSON.stringify(value))),
    remove: (key) => write(key, undefined, (storage) => storage.removeItem(prefix + key)),
    clear() {
      refused.clear();
      write('', undefined, (storage) => {
        const keys = Object.keys(storage).filter((key) => key.startsWith(prefix));
        keys.forEach((key) => storage.removeItem(key));
      });
    },
  };
}
