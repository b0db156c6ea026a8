// Compiles each `*kernel.as.ts` under src/ to a `*kernel.wasm.ts` beside it. The bytes then travel
// inside the JavaScript, so no bundler or installer has a file to lose.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import asc from 'assemblyscript/asc';

const FLAGS = [
  '-O3',
  '--noAssert',
  '--runtime',
  'stub',
  '--importMemory',
  '--enable',
  'simd',
  '--use',
  'abort=',
];

async function compile(source) {
  const outputs = new Map();
  const { error, stderr } = await asc.main([source, ...FLAGS, '--outFile', 'wasm', '--textFile', 'text'], {
    writeFile: (name, contents) => void outputs.set(name, contents),
  });
  if (error) throw new Error(`${source}\n${stderr.toString()}`);
  // Kernels share one memory, where their static data would overwrite each other's.
  if (outputs.get('text').includes('(data ')) throw new Error(`${source} may hold no strings or arrays`);
  return Buffer.from(outputs.get('wasm')).toString('base64');
}

for (const file of readdirSync('src', { recursive: true }).filter((name) => name.endsWith('kernel.as.ts'))) {
  const source = join('src', file);
  writeFileSync(
    source.replace('.as.ts', '.wasm.ts'),
    `export default '${await compile(source)}' as string;\n`,
  );
}
