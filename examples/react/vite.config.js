const api = {
  target: process.env.GAME_SERVER ?? 'http://localhost:3001',
  // Vite would leave the browser's stream open after the server has died.
  configure: (proxy) => proxy.on('proxyRes', (answer, _, response) => answer.on('error', () => response.destroy())),
}

export default {
  esbuild: { jsx: 'automatic' },
  server: { proxy: { '/api': api } },
}
