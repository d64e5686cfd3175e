// Paths have dots and no indexes: `template.containers.env` crosses every block on its way.

/** An attribute that the API replaces as a whole. Only `type` and `path` are needed for a map or a list of strings. */
export interface WholeSet {
  readonly type: string;
  readonly path: string;
  /**
   * The fields that tell one block from another. `a|b` takes whichever are set, and a list makes a member of each item.
   * Without it, a map's members are its keys and a list's are its strings.
   */
  readonly identity?: readonly string[] | undefined;
  /** More fields of its identity, which are said in a message but are no part of the name in a fingerprint. */
  readonly within?: readonly string[];
  /** What a member is called, in the singular. */
  readonly noun?: string | undefined;
  /** The fields that say what a member points at. In a map of strings, the string stands for the first. */
  readonly target?: readonly string[] | undefined;
  /** Its identity and target are all that a block needs, so a fix can write one. */
  readonly declarable?: boolean;

  /** The attributes that name the object which has the set, outermost first; `a|b` if either does. The default is `id`. */
  readonly parent?: readonly string[] | undefined;
  /** The type of that object, where this resource is not the object itself and only exists to own the set. */
  readonly parentType?: string | undefined;
  /** The parent's name means the same object in every account, so under every provider configuration. */
  readonly globalParent?: boolean;
  /** Attributes that narrow the set to a part of what the parent has, as an IAM binding's role does. */
  readonly part?: readonly string[];
  readonly rivals?: readonly Rival[] | undefined;
  /** Creating the resource replaces the members that the parent has already. */
  readonly takesOver?: boolean | undefined;
  /** The parent's own attribute that shows those members. Where it is empty, there is nothing to take over. */
  readonly shownBy?: string;

  /** Limits the row to instances with these values. */
  readonly when?: Readonly<Record<string, string | boolean>>;
  /** For members that need more than `identity` to be read or compared. */
  readonly format?: 'networks' | 'firewall-rules' | 'notifications' | 'policy-statements' | 'google-policy' | 'yaml';
  /** Gives one text for the ways to write a field of `identity` or `target`. A field that is not set arrives empty. */
  readonly spelling?: (text: string, field: string) => string;
  /** Names that the service adds and removes by itself. */
  readonly housekeeping?: RegExp;

  /** Rows of a type that give the same text share their names, so a member can move between them. */
  readonly nameSpace?: string;
  /** The kind of every member, in the words of Cloudflare's API: `plain_text`, `secret_text`, `kv_namespace`. */
  readonly kind?: string;
  /** The field in which each member states its kind. */
  readonly kindField?: string;
  /** A member is of the kind `secret_text` if this field is set, and `plain_text` if it has a `value`. */
  readonly secretField?: string;
  /** The members are a Worker's bindings. Uploading a script keeps the secrets it does not name; a version may not. */
  readonly worker?: 'script' | 'version';
}

/** Another resource type that puts members into the same set. */
export interface Rival {
  readonly type: string;
  /** Its attributes that match the set's `parent`, one for one. Empty where only a shared member ties the two. */
  readonly join: readonly string[];
  /** Where it keeps its members, if it has a list or map of them. It is a rival only where that is written. */
  readonly path?: string;
  /** Its fields that match the set's `identity`, if they have other names. */
  readonly identity?: readonly string[] | undefined;
  /** Set where `path` is a document about the whole parent, whatever `part` the set is narrowed to. */
  readonly format?: 'google-policy';
  /** Limits it to instances with these values. `false` also matches null. */
  readonly when?: Readonly<Record<string, string | boolean>>;
  /** By default the two fight. `if-listed` is at peace while the set lists its member; `always` only explains members. */
  readonly peace?: 'if-listed' | 'always';
}
