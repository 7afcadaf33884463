/** The day that it will be after so many seconds, as the page's language writes it. */
export function dayAfter(seconds: number): string {
  const { lang } = document.documentElement;
  const locale = navigator.languages.find((tag) => tag.startsWith(lang)) ?? lang;
  return new Date(Date.now() + seconds * 1000).toLocaleDateString(locale, {
    day: "numeric",
    month: "long",
    year: "numeric",
  });
}
