/** Works something out once for each object, and keeps it for as long as that object lives. */
export function once<Source extends object, Value>(compute: (source: Source) => Value): (source: Source) => Value {
  const known = new WeakMap<Source, Value>();
  return (source) => {
    if (!known.has(source)) known.set(source, compute(source));
    return known.get(source) as Value;
  };
}

const lastInputs = new WeakMap<object, unknown[]>();

/** Whether any of `inputs` differs from when this was last asked about its owner. */
export function hasChanged(owner: object, inputs: unknown[]): boolean {
  const isSame = lastInputs.get(owner)?.every((input, index) => input === inputs[index]);
  lastInputs.set(owner, inputs);
  return !isSame;
}
