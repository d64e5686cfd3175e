# Comments on a fork's pull request, after fork-plan.yml. This workflow has a token that can write, so it runs nothing
# from the fork: it reads plan JSON, and never a saved plan, since showing one starts provider programs.
# The fork wrote that JSON and could have forged it. Treat the comment as advice, and do not require this check.
name: Terraform report

on:
  workflow_run:
    workflows: [Terraform plan]
    types: [completed]

permissions:
  actions: read # the artifact
  contents: read
  checks: write
  pull-requests: write

jobs:
  report:
    if: github.event.workflow_run.event == 'pull_request' && github.event.workflow_run.head_repository.fork
    runs-on: ubuntu-latest
    steps:
      # Only the configuration, from the default branch.
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          sparse-checkout: /.tftether.yml
          sparse-checkout-cone-mode: false
      # Into a folder of its own, where it cannot replace the configuration.
      - uses: actions/download-artifact@v8
        with:
          name: plan-json
          path: untrusted
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - uses: your-org/tftether@v1
        with:
          plan-json: untrusted/tfplan.json
          check-name: tftether fork report
          comment: true
