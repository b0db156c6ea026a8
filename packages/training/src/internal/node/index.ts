// For evoplay's other packages, and no promise to anyone else. It needs Node.
export * from '../../training-run';
