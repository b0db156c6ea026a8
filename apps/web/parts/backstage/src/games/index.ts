export * from './looks';
export * from './move-label';
export * from './names';
export * from './views';
