// Long arrays in agent files: each number's bytes in planes, low bytes first, then zlib, then base64.
// Planes put the similar high bytes side by side, which is where the compression comes from.
import { InputError } from '@x/core';
import { unzlibSync, zlibSync } from 'fflate';
import { fromUint8Array, toUint8Array } from 'js-base64';

type Numbers = Int16Array | Float32Array;

export function pack(numbers: Numbers): string {
  const width = numbers.BYTES_PER_ELEMENT;
  const bytes = new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength);
  const planes = new Uint8Array(bytes.length);
  for (let plane = 0; plane < width; plane++) {
    for (let index = 0; index < numbers.length; index++)
      planes[plane * numbers.length + index] = bytes[index * width + plane];
  }
  return fromUint8Array(zlibSync(planes, { level: 2 }));
}

/** zlib's own checksum, which fflate writes but does not check. */
function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (let index = 0; index < bytes.length; index++) {
    low = (low + bytes[index]) % 65521;
    high = (high + low) % 65521;
  }
  return high * 65536 + low;
}

/** Fills `numbers`, whose length the caller knows, so that a hostile file cannot inflate without end. */
export function unpackInto<Target extends Numbers>(numbers: Target, text: string): Target {
  const width = numbers.BYTES_PER_ELEMENT;
  const bytes = new Uint8Array(numbers.buffer);
  try {
    const packed = toUint8Array(text);
    const planes = unzlibSync(packed, { out: new Uint8Array(bytes.length + 1) });
    const checksum = new DataView(packed.buffer, packed.byteOffset).getUint32(packed.length - 4);
    if (planes.length !== bytes.length || checksum !== adler32(planes)) throw new RangeError();
    for (let plane = 0; plane < width; plane++) {
      for (let index = 0; index < numbers.length; index++)
        bytes[index * width + plane] = planes[plane * numbers.length + index];
    }
    return numbers;
  } catch {
    throw new InputError(`the agent file is damaged: its weights do not unpack to ${numbers.length} numbers`);
  }
}
