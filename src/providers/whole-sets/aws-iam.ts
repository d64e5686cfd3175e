import type { WholeSet } from './row.js';

const PRINCIPALS = ['role', 'user', 'group'];

function exclusiveSets(principal: string): WholeSet[] {
  const owner = { parent: [`${principal}_name`], parentType: `aws_iam_${principal}`, takesOver: true };
  const attachments = `aws_iam_${principal}_policy_attachments_exclusive`;
  const policies = `aws_iam_${principal}_policies_exclusive`;
  const peace = 'if-listed';
  return [
    {
      type: attachments,
      path: 'policy_arns',
      noun: 'policy attachment',
      ...owner,
      rivals: [
        { type: `aws_iam_${principal}_policy_attachment`, join: [principal], identity: ['policy_arn'], peace },
        { type: 'aws_iam_policy_attachment', join: [`${principal}s`], identity: ['policy_arn'], peace },
        { type: attachments, join: owner.parent },
      ],
    },
    {
      type: policies,
      path: 'policy_names',
      noun: 'inline policy',
      ...owner,
      rivals: [
        { type: `aws_iam_${principal}_policy`, join: [principal], identity: ['name'], peace },
        { type: policies, join: owner.parent },
      ],
    },
  ];
}

function policyAttachment(principal: string): WholeSet {
  const type = 'aws_iam_policy_attachment';
  const join = ['policy_arn'];
  return {
    type,
    path: `${principal}s`,
    noun: principal,
    parent: join,
    parentType: 'aws_iam_policy',
    takesOver: true,
    rivals: [
      { type, join },
      { type: `aws_iam_${principal}_policy_attachment`, join, identity: [principal] },
    ],
  };
}

const PERMISSION_SET = { parent: ['permission_set_arn'], parentType: 'aws_ssoadmin_permission_set', takesOver: true };

export const AWS_IAM_SETS: readonly WholeSet[] = [
  {
    type: 'aws_iam_role',
    path: 'managed_policy_arns',
    noun: 'policy attachment',
    parent: ['name'],
    rivals: [
      { type: 'aws_iam_role_policy_attachment', join: ['role'], identity: ['policy_arn'] },
      { type: 'aws_iam_policy_attachment', join: ['roles'], identity: ['policy_arn'] },
    ],
  },
  {
    type: 'aws_iam_role',
    path: 'inline_policy',
    identity: ['name'],
    noun: 'inline policy',
    parent: ['name'],
    rivals: [{ type: 'aws_iam_role_policy', join: ['role'] }],
  },
  ...PRINCIPALS.map(policyAttachment),
  ...PRINCIPALS.flatMap(exclusiveSets),
  {
    type: 'aws_iam_group_membership',
    path: 'users',
    noun: 'user',
    parent: ['group'],
    parentType: 'aws_iam_group',
    rivals: [
      { type: 'aws_iam_user_group_membership', join: ['groups'], identity: ['user'] },
      { type: 'aws_iam_group_membership', join: ['group'] },
    ],
  },
  {
    type: 'aws_ssoadmin_managed_policy_attachments_exclusive',
    path: 'managed_policy_arns',
    noun: 'policy attachment',
    ...PERMISSION_SET,
    rivals: [
      {
        type: 'aws_ssoadmin_managed_policy_attachment',
        join: PERMISSION_SET.parent,
        identity: ['managed_policy_arn'],
        peace: 'if-listed',
      },
    ],
  },
  {
    type: 'aws_ssoadmin_customer_managed_policy_attachments_exclusive',
    path: 'customer_managed_policy_reference',
    identity: ['name'],
    noun: 'policy attachment',
    ...PERMISSION_SET,
    rivals: [
      {
        type: 'aws_ssoadmin_customer_managed_policy_attachment',
        join: PERMISSION_SET.parent,
        identity: ['customer_managed_policy_reference.name'],
        peace: 'if-listed',
      },
    ],
  },
];
