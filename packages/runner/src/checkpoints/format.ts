import { createHash } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import { InputError } from '@x/core';

const VERSION = 1;
const HEADER = /^evoplay-checkpoint (\d+) ([\da-f]{64})\n/;

/** Covers the version too, so that a damaged digit cannot pass for a later format. */
const checksum = (version: number, body: Uint8Array): string =>
  createHash('sha256').update(`${version}\n`).update(body).digest('hex');

/** A line with the version and a checksum, and then the value in V8's structured-clone format. Joining the two would copy megabytes. */
export function encode(value: unknown): Buffer[] {
  const body = serialize(value);
  return [Buffer.from(`evoplay-checkpoint ${VERSION} ${checksum(VERSION, body)}\n`), body];
}

/** Gives nothing if the bytes are damaged. */
export function decode(bytes: Buffer): { value: unknown } | undefined {
  const [header, version, sum] = HEADER.exec(bytes.toString('latin1', 0, 100)) ?? [];
  const body = bytes.subarray(header?.length);
  if (!header || sum !== checksum(Number(version), body)) return undefined;
  if (Number(version) > VERSION) {
    throw new InputError(
      `the checkpoint has format version ${version}, and this evoplay reads up to ${VERSION}: upgrade evoplay`,
    );
  }
  return { value: deserialize(body) };
}
