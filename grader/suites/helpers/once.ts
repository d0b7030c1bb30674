import { submission } from "#submission";

/** Works something out once for each submission and key, however many checks ask. */
export function oncePerSubmission<Key, Value>(make: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const known = new WeakMap<object, Map<Key, Promise<Value>>>();
  return (key) => {
    const values = known.get(submission()) ?? new Map<Key, Promise<Value>>();
    const value = values.get(key) ?? make(key);
    if (submission().purpose !== "screening") known.set(submission(), values.set(key, value));
    return value;
  };
}
