/** The address at which this page was opened. */

/** Where the site is mounted, which may be a sub-path. Fixed before the address ever changes. */
export const ROOT = new URL(document.baseURI);
document.querySelector("base")?.setAttribute("href", ROOT.href);

/** Read a value from the fragment of the address, and clear it from the address bar. */
export function takeFromFragment(name: string): string | null {
  const value = new URLSearchParams(location.hash.slice(1)).get(name);
  if (value !== null) history.replaceState(null, "", location.pathname + location.search);
  return value;
}
