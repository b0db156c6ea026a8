// For evoplay's other packages, and no promise to anyone else. None of it needs Node.
export * from '../train/general-trainer';
