import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { buildWordFiles, WORDS_FOLDER } from '../../scripts/words/wordFiles'
import type { Entry } from '../shared/entry'
import { DIST } from '../shared/vite'

export default {
  async build() {
    buildWordFiles()
    cpSync(WORDS_FOLDER, join(DIST, 'words'), { recursive: true })
  },
} satisfies Entry
