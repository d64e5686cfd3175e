name: tftether
description: Gate pull requests on a Terraform or OpenTofu plan. Bindings stay bound, references hold, secrets stay marked.
branding:
  icon: link
  color: purple

inputs:
  plan:
    description: >-
      Saved plans, plan JSON or logs of failed plans. Paths or globs, one per line. `PLAN => FOLDER` names the root
      module of a plan that is kept elsewhere. The default is `tfplan`, unless `plan-json` is given.
  plan-json:
    description: >-
      Plan JSON for the one saved plan in `plan`, so that `terraform show` need not run. Alone, it takes paths and globs
      too.
  working-directory:
    description: What `plan` and `plan-json` are relative to.
    default: .
  terraform-binary:
    description: The program that shows a saved plan. The default is `terraform` or `tofu`, whichever wrote the plan.
  read:
    description: >-
      How a saved plan is read: `show` runs `terraform show`, and `direct` decodes it without starting any program.
    default: show
  base:
    description: >-
      The commit to compare with, for the cause of each change: `auto`, `none`, or a commit, branch or tag.
    default: auto
  config:
    description: >-
      Configuration files, one per line, from the repository root. Later files only add relations, checks and ignores.
      The default is `.tftether.yml`, if it is there.
  config-from:
    description: >-
      Whose configuration and inline ignores judge the change, `head` or `base`. With `base`, a pull request can only add
      entries with a fingerprint.
    default: head
  fail-on:
    description: The mildest finding that fails the step, `error` or `warning`, or `never`.
    default: error
  mode:
    description: >-
      `pull-request` gates on new findings and `audit` on all. `auto` audits on `workflow_dispatch` and `schedule`.
    default: auto
  if-no-plan:
    description: >-
      `fail`, or `pass` to let globs match nothing. A literal path must always exist.
    default: fail
  check-name:
    description: >-
      The name of the check run. The default is `tftether report` or `tftether audit`, followed by `working-directory`
      unless that is `.`.
  comment:
    description: Whether to keep one pull request comment per `check-name`, edited in place.
    default: 'false'
  suggest:
    description: Whether to post the fixes that fit the pull request's diff as one review of suggestions.
    default: 'false'
  sarif-file:
    description: Where to write SARIF 2.1.0, from the repository root.
  github-token:
    description: The workflow's token or a GitHub App's, with write access to checks.
    default: ${{ github.token }}

outputs:
  conclusion:
    description: The verdict, `success` or `failure`, which the step's exit status also shows.
  errors:
    description: The number of errors that the mode gates on, ignored ones left out.
  warnings:
    description: The number of warnings that the mode gates on, ignored ones left out.
  add:
    description: The number of instances that the plans create.
  change:
    description: The number of instances that they update in place.
  replace:
    description: The number of instances that they replace, which count neither as added nor as destroyed.
  destroy:
    description: The number of instances that they destroy.
  import:
    description: The number of instances that they import.
  move:
    description: The number of instances that they move to another address.
  forget:
    description: The number of instances that they drop from the state without destroying them.
  report-file:
    description: The path of the JSON report.
  check-run-url:
    description: The address of the check run, or empty if none could be made.

runs:
  using: node24
  main: dist/index.js
