/** What each `lib/<entry>/build.ts` exports by default. */
export interface Entry {
  /** Writes the entry's files into dist/. */
  build(): Promise<void>
  /** Names the declarations of the entry's index.ts: `dist/<types>.d.ts`. */
  types?: string
}
