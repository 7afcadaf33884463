/** The text of a script or a style sheet that the build has put into the page, unused as yet. */
export const block = (name: string) => document.getElementById(`block-${name}`)?.textContent ?? "";
