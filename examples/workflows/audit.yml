# Fails for every finding, old or new, and lists what was changed outside Terraform.
name: Terraform audit

on:
  workflow_dispatch:
  schedule:
    - cron: '17 5 * * 1'

permissions:
  contents: read
  checks: write

jobs:
  audit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: hashicorp/setup-terraform@v4
      # Sign in to your cloud here.
      - run: terraform init -input=false
      # Add -refresh-only to audit what exists, leaving out whatever the configuration would change.
      - run: terraform plan -input=false -lock=false -out=tfplan
      # On these two events the action audits, under the name "tftether audit".
      - uses: your-org/tftether@v1
