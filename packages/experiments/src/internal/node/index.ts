// For evoplay's other packages, and no promise to anyone else. It needs Node.
export * from '../../experiment';
export * from '../../experiment-run';
export * from '../../jobs';
export * from '../../results';
export * from '../../run';
export * from '../../source';
