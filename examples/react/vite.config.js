export default {
  esbuild: { jsx: 'automatic' },
  server: { proxy: { '/api': process.env.GAME_SERVER ?? 'http://localhost:3001' } },
}
