import { defineNuxtModule } from 'nuxt/kit'
import { buildWordFiles, WORDS_FOLDER } from '../scripts/words/wordFiles'

// The server reads the word files as its own assets. They are public too, each with its licence beside it.
export default defineNuxtModule({
  meta: { name: 'words' },
  setup(_, { options }) {
    if (options._prepare) return
    buildWordFiles()
    ;(options.nitro.serverAssets ??= []).push({ baseName: 'words', dir: WORDS_FOLDER, pattern: '*.bin' })
    ;(options.nitro.publicAssets ??= []).push({ baseURL: 'words', dir: WORDS_FOLDER, maxAge: 0 })
  },
})
