/** Where on this site a pasted link leads, if it is to a game or carries games. Words round it are left out. */
export function pathOfPastedLink(text: string, host: string): string | undefined {
  const [, linkHost, path] = /([^\s/<("“«]+)(\/(?:games\/|continue#)[\w?=&%#.-]*[\w-])/.exec(text) ?? []
  return linkHost?.toLowerCase() === host ? path : undefined
}
