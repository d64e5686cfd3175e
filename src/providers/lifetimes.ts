import type { Resource } from '../plan/model.js';

// Their ids are values, not the addresses of something remote; and the defaults of an account outlive their resources.
export const NOTHING_IS_DESTROYED = /^(random|null|time|tls|local)_|^aws_default_/;
// Their `arn` is that of the object which they act on.
export const TAKES_AN_ARN =
  /^aws_(cloudwatch_event_target|lakeformation_resource|notifications_channel_association|secretsmanager_secret_version|sns_topic_\w*policy)$/;
export const GENERATED_ID = /^([a-z-]+-[\da-f]{8,}|[\da-f-]{32,}|[\dA-Z]{12,})$/;
/** A random part or a revision, once the account is taken out. */
export const GENERATED_PART = /[\da-f]{8}|[\dA-Z]{10}|-\w{6}$|[:/]\d+$/;

/** Whether the state tells the provider to leave the object behind. */
export function isRetained({ before }: Resource): boolean {
  return before?.skip_destroy === true || before?.retain_on_delete === true || before?.deletion_policy === 'ABANDON';
}

/** The type that an alias or a versioned twin stands for. */
export function baseTypeOf(type: string): string {
  return type.replace(/_v\d$/, '').replace(/^aws_alb/, 'aws_lb');
}
