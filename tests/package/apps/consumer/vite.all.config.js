import example from './vite.config.js'

export default {
  build: { rollupOptions: { input: [...example.build.rollupOptions.input, 'entries.html', 'ended.html'] } },
}
