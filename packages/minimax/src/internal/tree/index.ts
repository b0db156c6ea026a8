// Apart from the rest of `internal`, so that a page carries it only for an agent that may use it.
export { treeThinker } from '../../guided/thinker';
