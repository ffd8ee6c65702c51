/** Works something out once for each object, and keeps it for as long as that object lives. */
export function once<Source extends object, Value>(compute: (source: Source) => Value): (source: Source) => Value {
  const known = new WeakMap<Source, Value>();
  return (source) => {
    if (!known.has(source)) known.set(source, compute(source));
    return known.get(source) as Value;
  };
}
