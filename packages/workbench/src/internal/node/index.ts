// For evoplay's other packages, and no promise to anyone else. It needs Node.
export * from '../../disk/files';
export { hasFingerprint } from '../../games/fingerprint';
export { installedBoardgameVersion } from '../../games/game-module';
export * from '../../games/load-game';
export * from '../../games/record-file';
export * from '../../runs/output-folder';
export * from '../../runs/prepare-thread';
export * from '../../runs/run-options';
export * from '../../runs/run-store';
export * from '../../runs/with-game';
export * from '../../runs/with-runner';
export * from '../../user-code/calls';
export * from '../../user-code/modules';
export { projectOptions } from '../../user-code/project-imports';
export { bundlingError } from '../../user-code/run-module';
export { divertUsersOutput } from '../../user-code/diverted-output';
export { readCallLimit } from '../../user-code/call-limit';
