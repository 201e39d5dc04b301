const ENDINGS: Record<string, RegExp> = { en: /(ES|S|ED|ING)$/, es: /E?S$/, fr: /E?S?$/ }

/** Tells whether a spelling is, or is a form of, a word that `isListed` as offensive. */
export function offensiveTest(
  language: string,
  isListed: (spelling: string) => boolean,
): (spelling: string) => boolean {
  return (spelling) => isListed(spelling) || isListed(spelling.replace(ENDINGS[language]!, ''))
}
