import type { MatchResult } from '@x/arena';

export function releaseMatch(
  agents: Record<'folder' | 'spec' | 'ours' | 'theirs', string>,
  terms: object,
): Promise<MatchResult>;
