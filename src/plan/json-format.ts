import type { Json, JsonObject } from '../base/json.js';

// The parts of `terraform show -json` that tftether reads. Old releases and OpenTofu leave out almost any key.

export interface PlanJson {
  readonly format_version?: string;
  readonly terraform_version?: string;
  readonly timestamp?: string;
  readonly errored?: boolean;
  readonly complete?: boolean;
  readonly applyable?: boolean;
  readonly variables?: Readonly<Record<string, { readonly value?: Json }>>;
  readonly planned_values?: ValuesJson;
  readonly prior_state?: { readonly values?: ValuesJson };
  readonly resource_changes?: readonly ResourceChangeJson[];
  readonly resource_drift?: readonly ResourceChangeJson[];
  readonly deferred_changes?: readonly { readonly reason?: string; readonly resource_change?: ResourceChangeJson }[];
  readonly action_invocations?: readonly InvocationJson[];
  readonly output_changes?: Readonly<Record<string, ChangeJson>>;
  readonly checks?: readonly {
    readonly address?: { readonly kind?: string; readonly to_display?: string };
    readonly status?: string;
  }[];
  readonly configuration?: {
    readonly provider_config?: Readonly<Record<string, ProviderConfigJson>>;
    readonly root_module?: ModuleConfigJson;
  };
}

export interface OutputJson {
  readonly value?: Json;
  readonly type?: Json;
  readonly sensitive?: boolean;
}

export interface ValuesJson {
  readonly outputs?: Readonly<Record<string, OutputJson>>;
  readonly root_module?: StateModuleJson;
}

export interface StateModuleJson {
  readonly address?: string;
  readonly resources?: readonly StateResourceJson[];
  readonly child_modules?: readonly StateModuleJson[];
}

interface ResourceIdentityJson {
  readonly address: string;
  readonly mode: string;
  readonly type: string;
  readonly name: string;
  readonly index?: string | number;
  readonly provider_name?: string;
}

export interface StateResourceJson extends ResourceIdentityJson {
  readonly values?: JsonObject;
  readonly sensitive_values?: Json;
  readonly deposed_key?: string;
}

export interface ResourceChangeJson extends ResourceIdentityJson {
  readonly module_address?: string;
  readonly previous_address?: string;
  readonly deposed?: string;
  readonly action_reason?: string;
  readonly change: ChangeJson;
}

export interface InvocationJson {
  readonly address: string;
  readonly type: string;
  readonly name: string;
  readonly provider_name?: string;
  readonly config_values?: JsonObject;
  readonly config_sensitive?: Json;
  readonly config_unknown?: Json;
  readonly lifecycle_action_trigger?: { readonly triggering_resource_address?: string };
}

export interface ChangeJson {
  readonly actions?: readonly string[];
  readonly before?: Json;
  readonly after?: Json;
  readonly after_unknown?: Json;
  readonly before_sensitive?: Json;
  readonly after_sensitive?: Json;
  readonly replace_paths?: readonly (readonly (string | number)[])[];
  readonly importing?: JsonObject;
}

export interface ExpressionJson {
  readonly constant_value?: Json;
  readonly references?: readonly string[];
}

export interface ProviderConfigJson {
  readonly name?: string;
  readonly full_name?: string;
  readonly alias?: string;
  readonly module_address?: string;
  /** Each an `ExpressionJson`, or for a nested block its expressions, alone or in a list. */
  readonly expressions?: JsonObject;
}

export interface RepeatedConfigJson {
  readonly expressions?: JsonObject;
  readonly count_expression?: ExpressionJson;
  readonly for_each_expression?: ExpressionJson;
}

export interface ResourceConfigJson extends RepeatedConfigJson {
  readonly mode: string;
  readonly type: string;
  readonly name: string;
  readonly provider_config_key?: string;
}

export interface ModuleCallJson extends RepeatedConfigJson {
  readonly source?: string;
  readonly module?: ModuleConfigJson;
}

export interface ModuleConfigJson {
  readonly resources?: readonly ResourceConfigJson[];
  readonly module_calls?: Readonly<Record<string, ModuleCallJson>>;
  readonly variables?: Readonly<Record<string, VariableConfigJson>>;
  readonly outputs?: Readonly<Record<string, OutputConfigJson>>;
}

export interface VariableConfigJson {
  readonly default?: Json;
  readonly sensitive?: boolean;
  readonly ephemeral?: boolean;
}

export interface OutputConfigJson {
  readonly expression?: ExpressionJson;
  readonly sensitive?: boolean;
}
