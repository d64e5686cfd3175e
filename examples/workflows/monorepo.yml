# Several stacks in one job: one check run, with a row for each plan. The findings also go to code scanning.
name: Terraform

on: pull_request

permissions:
  contents: read
  checks: write
  pull-requests: read
  security-events: write # code scanning

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: hashicorp/setup-terraform@v4
      # Sign in to your cloud here.
      - name: Plan every stack
        run: |
          for stack in stacks/*/; do
            terraform -chdir="$stack" init -input=false
            terraform -chdir="$stack" plan -input=false -lock=false -out=tfplan
          done
      - id: tftether
        uses: your-org/tftether@v1
        with:
          plan: stacks/*/tfplan
          sarif-file: tftether.sarif
      - if: ${{ !cancelled() && steps.tftether.outcome != 'skipped' }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: tftether.sarif
          # Where it finds no source, it keeps the results' own fingerprints without a warning for each.
          checkout_path: ${{ runner.temp }}
