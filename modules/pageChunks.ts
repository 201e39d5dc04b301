import { relative } from 'node:path'
import { addVitePlugin, defineNuxtModule } from 'nuxt/kit'

// Nuxt finds the styles and scripts for a page's HTML under the page's path in Vite's manifest. A page that shares a
// module with one of its lazy parts is listed under its chunk's name instead, and would arrive unstyled.
export default defineNuxtModule({
  meta: { name: 'page-chunks' },
  setup(_, nuxt) {
    const chunkFileOfPage = new Map<string, string>()

    addVitePlugin(
      {
        name: 'page-chunks',
        writeBundle(_, bundle) {
          for (const chunk of Object.values(bundle).filter((output) => output.type === 'chunk')) {
            const paths = chunk.moduleIds.map((id) => relative(nuxt.options.srcDir, id))
            for (const page of paths.filter((path) => /^pages\/.+\.vue$/.test(path)))
              chunkFileOfPage.set(page, chunk.fileName)
          }
        },
      },
      { server: false, dev: false },
    )

    nuxt.hook('build:manifest', (manifest) => {
      for (const [page, fileName] of chunkFileOfPage) {
        manifest[page] ??= Object.values(manifest).find(({ file }) => fileName.endsWith(`/${file}`))!
      }
    })
  },
})
