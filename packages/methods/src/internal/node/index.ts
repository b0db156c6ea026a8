// For evoplay's other packages, and no promise to anyone else. It needs Node.
import { makeTeamsWith } from '../../agents/agent-reference';
import { teamsAt } from '../../threads/lead-team';

export * from '../../agents/agent-source';
export * from '../../agent-file/any-data';

makeTeamsWith(teamsAt(new URL('../../worker/index.js', import.meta.url)));
