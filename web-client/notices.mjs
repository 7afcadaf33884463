// A page's notices are for when no script runs to choose a language, so each stands in all of them.

const escaped = (words) => words.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Fills each `<!-- notices.NAME -->` of a template, English first. */
export function withNotices(template, { en, ...others }) {
  const paragraphs = (_, name) =>
    Object.entries({ en, ...others })
      .filter(([, { notices }]) => notices?.[name])
      .map(([code, { notices }]) => `<p lang="${code}" dir="auto">${escaped(notices[name])}</p>`)
      .join("");
  return template.replace(/<!-- notices\.(\w+) -->/g, paragraphs);
}
