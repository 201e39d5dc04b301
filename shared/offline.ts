/** A page that the server leaves empty. The browser can draw any address in it, and it holds nothing of a visitor's. */
export const APP_SHELL = '/app-shell'

/** The build gives each built-in list a name that changes with its words. */
export function isWordList({ pathname }: URL): boolean {
  return /^\/_nuxt\/.+\.bin$/.test(pathname)
}

/** Where every release serves the same language's list. A built list's name starts with its language. */
export function currentWordListPath({ pathname }: URL): string {
  return pathname.replace(/^.*\/(\w+)[^/]*$/, '/words/$1.bin')
}
