/** Some hosts also read `$` as mathematics, `|` as a table and braces as a template. */
export function imageMarkup(alt: string, link: string): string {
  return `![${alt.replace(/\s*[\r\n]\s*/g, " ").replace(/[\\`*_[\]<>&~|${}]/g, "\\$&")}](${link})`;
}
