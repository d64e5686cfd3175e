# Takes the configuration from a repository that a pull request here cannot change. Have a ruleset require this
# workflow from that repository too, or the pull request could edit the workflow instead.
name: Terraform

on:
  pull_request:
  merge_group:

permissions:
  contents: read
  checks: write
  pull-requests: read

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: hashicorp/setup-terraform@v4
      # Sign in to your cloud here.
      - run: terraform init -input=false
      - run: terraform plan -input=false -lock=false -out=tfplan
      - uses: actions/checkout@v7
        with:
          repository: your-org/terraform-policy
          token: ${{ secrets.POLICY_READ_TOKEN }}
          path: .policy
          persist-credentials: false
      - uses: your-org/tftether@v1
        with:
          # The second file may be absent. It can only add relations, checks and ignores, and the first may forbid that.
          config: |
            .policy/tftether.yml
            .tftether.yml
