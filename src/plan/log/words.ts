/** What error summaries of Terraform, OpenTofu and the large providers are made of, apart from values. */
export const ERROR_WORDS: ReadonlySet<string> = new Set(
  `a about accept access accessdenied accessdeniedexception account acl acquiring action actions address after against
  alias all allow allowed already ambiguous an and annotation another any api application applied apply applying are
  argument arguments arn as assertion assignment assume assuming at attached attachment attempt attribute attributes
  auth authenticate authentication authorization authorized authorizer authorizing available aws azure azurerm
  backend bad base be been before binding block blocks body bool boolean both bucket build building built-in but by
  cache call called calling can can't canceled cancelled cannot certificate change changed changes character check
  checking checks checksum child class client closed closing cloud cloudflare cluster code collection combination
  command command-line compatible complete computed condition conditional config configuration configuration_aliases
  configurations configure configured configuring conflict conflicting connect connection constraint constraints
  contain container contains content context convert core could couldn't count crashed create created creating
  credential credentials current custom cycle data database deadline declaration declared decode decoding decrypt
  decryption default deferred defined definition delete deleted deleting denied dependency depends_on deprecated
  describing destination destroy destroyed destroying detected determine did diff different directory disabled dns
  do document does doesn't domain download downloading duplicate duplicated during dynamic each ec2 ecs either eks
  element elements empty enabled encode encoding encountered encrypted encryption end endpoint enough entry
  environment ephemeral error errors escape evaluate evaluating evaluation exactly exceeded execute execution exist
  existing exists expected expired expiredtoken explicit expression expressions external extra extraneous failed
  failure fetch fetching few field file files final find finding for for_each forbidden format found from function
  functions generate generated generation get getting given google got group has hash have header helm here hint host
  hostname http https iam id identity if ignore_changes image import importing in include incompatible incomplete
  inconsistent incorrect index init initial initialization initialize initializing input inside install installation
  installed installing instance instances instantiate insufficient internal interpolation interrupted into invalid
  invalidclienttokenid is it item items iteration iterator its json key keys keyword kms known kubernetes label
  labels lambda legacy length level lifecycle limit line list listing literal load loading local locals location
  lock lockfile locking log login long longer lookup managed manifest many map match matched matches matching may
  message meta-argument metadata method mismatch missing mode module modules more move moved multi-line multiple
  must name named names namespace nested network new newer newline no non-existent none not null number object
  objects obtain obtaining occurred of older on one only open opening opentofu operand operation operator option
  options or order out output outputs over override package packages parameter parameters parse parsing path pattern
  pending permission permissions plan planned planning platform please plugin plugins policy postcondition
  precondition present prevent_destroy previous primitive prior process produced profile program project property
  provided provider providers provisioner query querying queue quota quoted range rate rds reach read read-only
  reading record redundant reference references refers refresh refreshing refused region registry release releasing
  remote removed repetition replace replace_triggered_by repository request require required required_providers
  required_version requirements requires reserved resolve resource resources respond response result results
  retrieve retrieving retry return returned role root route rule run running s3 same saved schema schemas script
  secret secrets security selecting selection self self-referential sensitive separator sequence server service set
  setting should show single snapshot sns source sources specification specified splat sqs ssm stale state statement
  statements static status still storage string sts subdirectory subnet subscription such suitable supplied support
  supported symbol syntax table tag tags tainted target targeting template terraform test than that the there this
  throttling time timed timeout to tofu token too trailing try tuple type types unable unauthorized
  unauthorizedoperation unavailable unclosed undeclared undefined unexpected unknown unreadable unset unsuitable
  unsupported unterminated update updating upgrade url usage use used user using valid validate validating
  validation value values variable variables vault version versions vpc waiting was when where which while wildcard
  will with within without worker workspace workspaces write write-only writing wrong yaml yet you your zone`.split(
    /\s+/,
  ),
);
