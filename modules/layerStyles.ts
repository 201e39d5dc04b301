import { spawn } from 'node:child_process'
import { defineNuxtModule } from 'nuxt/kit'

// The layer's stylesheet is compiled ahead of time, by its own Tailwind config, which knows every file that feeds it.
export default defineNuxtModule({
  meta: { name: 'layer-styles' },
  setup(_, nuxt) {
    if (!nuxt.options.dev) return
    const watcher = spawn('npm run --silent build:css -- --watch', {
      cwd: nuxt.options.rootDir,
      shell: true,
      stdio: ['pipe', 'inherit', 'inherit'],
    })
    // Tailwind stops when its input closes, so it cannot outlive a dev server that is killed either.
    nuxt.hook('close', () => void watcher.stdin.end())
  },
})
