import type { WholeSet } from './row.js';
import { caseless } from './spellings.js';

function collaborators(path: string, field: string, rival: string): WholeSet {
  const type = 'github_repository_collaborators';
  const join = ['repository'];
  return {
    type,
    path,
    identity: [field],
    noun: path,
    spelling: caseless,
    parent: join,
    parentType: 'github_repository',
    takesOver: true,
    rivals: [
      { type: rival, join },
      { type, join },
    ],
  };
}

const TEAM = ['team_slug|team_id'];

export const GITHUB_SETS: readonly WholeSet[] = [
  {
    type: 'github_team_members',
    path: 'members',
    identity: ['username'],
    noun: 'team member',
    spelling: caseless,
    parent: TEAM,
    parentType: 'github_team',
    takesOver: true,
    rivals: [
      { type: 'github_team_membership', join: ['team_id'] },
      { type: 'github_team_members', join: TEAM },
    ],
  },
  collaborators('user', 'username', 'github_repository_collaborator'),
  collaborators('team', 'team_id', 'github_team_repository'),
];
