// Bundles the simulator into one file for the Python package, so that it needs only Node.
import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/bundled-sim.ts',
    target: 'node20',
    outDir: 'python/outcry/bundle',
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      output: {
        // As a module, it would fail on an old Node's missing exports before it could say why.
        format: 'cjs',
        entryFileNames: 'sim.cjs',
        // V8 compiles a top-level `const` in as a constant, but not a `var`.
        topLevelVar: false,
      },
    },
  },
});
