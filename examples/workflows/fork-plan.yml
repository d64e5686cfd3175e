# For pull requests from forks, which get a read-only token and no secrets. This job is the gate: without write access
# the action still fails the step, annotates through the log and writes the job summary.
# fork-report.yml can add a comment.
name: Terraform plan

on: pull_request

permissions:
  contents: read
  checks: write # a fork gets read access in its place
  pull-requests: read

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: hashicorp/setup-terraform@v4
      # This has to work without credentials, so against a local backend and with made-up values.
      - run: terraform init -input=false
      - run: terraform plan -input=false -out=tfplan
      # Whoever can read the repository can download this. Upload only a plan that was made without secrets.
      - if: github.event.pull_request.head.repo.fork
        uses: actions/upload-artifact@v7
        with:
          name: plan
          path: tfplan
          retention-days: 1
      - uses: your-org/tftether@v1
