// For evoplay's other packages, and no promise to anyone else. It needs Node.
export * from '../../definition/experiment';
export * from '../../experiment-run';
export * from '../../trials/jobs';
export * from '../../evidence/results';
export * from '../../run';
export * from '../../definition/source';
