# When the plan itself fails, says why on the line that caused it.
name: Terraform

on: pull_request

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
      # The wrapper would keep the log as an output of the step.
      - uses: hashicorp/setup-terraform@v4
        with:
          terraform_wrapper: false
      # Sign in to your cloud here.
      - run: terraform init -input=false
      # The log goes to a file only, because Terraform's errors can quote a secret.
      # Before Terraform 0.15.3, write -no-color in place of -json.
      - id: plan
        run: terraform plan -input=false -lock=false -json -out=tfplan > plan.log 2>&1
      - if: ${{ !cancelled() && steps.plan.outcome != 'skipped' }}
        uses: your-org/tftether@v1
        with:
          plan: ${{ steps.plan.outcome == 'success' && 'tfplan' || 'plan.log' }}
