import { join } from 'node:path'
import { rollup } from 'rollup'
import { dts } from 'rollup-plugin-dts'
import { DIST, LIB } from './vite'

/** Writes `dist/<name>.d.ts` for each name and folder of lib/, in one run of the compiler. What they share goes to dist/types/. */
export async function buildDeclarations(folders: Record<string, string>): Promise<void> {
  const declarations = await rollup({
    input: Object.fromEntries(Object.entries(folders).map(([name, folder]) => [name, join(LIB, folder, 'index.ts')])),
    plugins: [dts({ tsconfig: join(LIB, 'tsconfig.json'), compilerOptions: { noCheck: true } })],
  })
  // TypeScript reads every .d.ts file of this package as an ES module, so `require` is given twins.
  for (const extension of ['d.ts', 'd.cts']) {
    await declarations.write({
      dir: DIST,
      entryFileNames: `[name].${extension}`,
      chunkFileNames: `types/[hash].${extension}`,
    })
  }
}
