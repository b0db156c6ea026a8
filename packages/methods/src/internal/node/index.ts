// For evoplay's other packages, and no promise to anyone else. It needs Node.
export * from '../../agents/agent-source';
export * from '../../agent-file/any-data';
