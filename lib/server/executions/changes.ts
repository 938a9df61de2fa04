/** Wakes the polls that wait on an execution. */
export interface Changes {
  publish: (ids: Iterable<string>) => void;
  /** Gives the function that stops listening. */
  subscribe: (id: string, wake: () => void) => () => void;
  wakeAll: () => void;
  waiting: () => number;
  /** Wakes every poll, for the last time. */
  close: () => void;
  isClosed: () => boolean;
}

export function createChanges(): Changes {
  const listeners = new Map<string, Set<() => void>>();
  let closed = false;
  const publish = (ids: Iterable<string>): void => {
    for (const id of ids) for (const wake of listeners.get(id) ?? []) wake();
  };
  return {
    publish,
    subscribe(id, wake) {
      const waiting = listeners.get(id) ?? new Set();
      listeners.set(id, waiting.add(wake));
      return () => {
        waiting.delete(wake);
        if (waiting.size === 0) listeners.delete(id);
      };
    },
    wakeAll: () => publish(listeners.keys()),
    waiting: () => [...listeners.values()].reduce((count, waiting) => count + waiting.size, 0),
    close() {
      closed = true;
      publish(listeners.keys());
    },
    isClosed: () => closed,
  };
}
