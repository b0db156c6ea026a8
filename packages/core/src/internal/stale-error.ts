import { InputError } from '../errors';

/** A job needs code that is missing here, or differs. Another worker may well have it. */
export class StaleError extends InputError {}
