import { AWS_SETS } from './whole-sets/aws.js';
import { AWS_IAM_SETS } from './whole-sets/aws-iam.js';
import { AWS_NETWORK_SETS } from './whole-sets/aws-network.js';
import { AZURE_SETS } from './whole-sets/azure.js';
import { CLOUDFLARE_SETS } from './whole-sets/cloudflare.js';
import { GITHUB_SETS } from './whole-sets/github.js';
import { GOOGLE_SETS } from './whole-sets/google.js';
import { GOOGLE_IAM_SETS } from './whole-sets/google-iam.js';
import { KUBERNETES_SETS } from './whole-sets/kubernetes.js';
import type { WholeSet } from './whole-sets/row.js';

export type { Rival, WholeSet } from './whole-sets/row.js';

export const WHOLE_SETS: readonly WholeSet[] = [
  ...AWS_SETS,
  ...AWS_IAM_SETS,
  ...AWS_NETWORK_SETS,
  ...AZURE_SETS,
  ...CLOUDFLARE_SETS,
  ...GITHUB_SETS,
  ...GOOGLE_SETS,
  ...GOOGLE_IAM_SETS,
  ...KUBERNETES_SETS,
];
