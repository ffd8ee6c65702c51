/** Calls back as soon as waiting messages and input have had their turn. Timers would be clamped. */
export function soon(callback: () => void): () => void {
  const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };
  if (setImmediate) return () => setImmediate(callback);
  const { port1, port2 } = new MessageChannel();
  return () => {
    port1.onmessage = () => {
      port1.onmessage = null;
      callback();
    };
    port2.postMessage(0);
  };
}
