// For evoplay's other packages, and no promise to anyone else. None of it needs Node.
export * from '../figures';
export * from '../section';
export * from '../estimate-text';
export * from '../svg';
export * from '../tables';
