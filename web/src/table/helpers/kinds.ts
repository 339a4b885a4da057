/** The aids that a table can give its youngest players. */

export const HELPERS = {
  notebook: { icon: "notebook", label: "helper.notebook", offer: "helper.notebook-offer" },
  preview: { icon: "gear", label: "helper.preview", offer: "helper.preview-offer" },
  hint: { icon: "hint", label: "helper.hint", offer: "helper.hint-offer" },
} as const;

export function isHelper(name: string): name is keyof typeof HELPERS {
  return Object.hasOwn(HELPERS, name);
}
