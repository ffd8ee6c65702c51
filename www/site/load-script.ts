const ownAddress = (document.currentScript as HTMLScriptElement).src;

export function besideThisScript(file: string): string {
  return new URL(file, ownAddress).href;
}

/** Runs a file that lies beside this script. It resolves whether or not the file could be had. */
export function loadScript(file: string): Promise<unknown> {
  return new Promise((resolve) => {
    // A classic script, since a module cannot be loaded from file://.
    const script = Object.assign(document.createElement("script"), { src: besideThisScript(file) });
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
}
