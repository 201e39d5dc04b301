/** A file named after the players, in characters that every system allows. */
export function fileOf(content: BlobPart, players: readonly { name: string }[], extension: string, type: string): File {
  const names = players.map(({ name }) => name).join('-')
  const allowed = names.normalize().replace(/[^\p{L}\p{M}\p{N}-]+/gu, '_')
  return new File([content], `${[...allowed].slice(0, 80).join('')}.${extension}`, { type })
}

/** `toBlob` waits for the page to be idle, which can outlast the press that a share sheet needs. */
export function pngOf(canvas: HTMLCanvasElement): BlobPart {
  return Uint8Array.from(atob(canvas.toDataURL().split(',')[1]!), (byte) => byte.charCodeAt(0))
}

export function saveFile(file: File): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(file)
  link.download = file.name
  link.click()
  // Safari asks first, and reads the file only after the answer.
  setTimeout(URL.revokeObjectURL, 60_000, link.href)
}

/** A phone's share sheet also offers to save. A desktop's does not, so there the file is downloaded. */
export function shareOrSaveFile(file: File): void {
  const files = [file]
  if (!matchMedia('(pointer: coarse)').matches || !navigator.canShare?.({ files })) return saveFile(file)
  navigator.share({ files }).catch((error: Error) => error.name === 'AbortError' || saveFile(file))
}
