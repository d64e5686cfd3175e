# Comments on a fork's pull request, after fork-plan.yml. This workflow has a token that can write, so it runs nothing
# from the fork: "read: direct" decodes the saved plan, where "terraform show" would start its provider programs.
# The fork wrote that plan and could have forged it. Treat the comment as advice, and do not require this check.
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
      # Outside the checkout, where it cannot replace the configuration.
      - uses: actions/download-artifact@v8
        with:
          name: plan
          path: ${{ runner.temp }}/untrusted
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - uses: your-org/tftether@v1
        with:
          # After the arrow stands the root module, so that fingerprints are the same as in fork-plan.yml.
          plan: ${{ runner.temp }}/untrusted/tfplan => .
          read: direct
          # Causes need the fork's files. The summary of fork-plan.yml has them.
          base: none
          check-name: tftether fork report
          comment: true
