import { afterEach, expect, test, vi } from 'vitest';
import { KernelMemory } from '.';

afterEach(() => vi.restoreAllMocks());

test('a content security policy is blamed for a sound kernel that will not compile, and for no other', () => {
  expect(() => new KernelMemory().link('AAAA')).toThrow(WebAssembly.CompileError);
  vi.spyOn(WebAssembly, 'Module').mockImplementation(function () {
    throw new WebAssembly.CompileError('blocked by CSP');
  });
  expect(() => new KernelMemory().link('AGFzbQEAAAA=')).toThrow("add 'wasm-unsafe-eval' to script-src");
});
