/** Made by `server/computer/bundle.ts`, through `nuxt.config.ts`. */
declare module '#computer-worker-source' {
  const source: string
  export default source
}
