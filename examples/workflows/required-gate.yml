# A required check for several stacks, with a merge queue. In the ruleset, require the job "Terraform gate".
name: Terraform gate

# No path filter: a workflow that is filtered out leaves its required check pending for ever.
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
    strategy:
      fail-fast: false
      matrix:
        stack: [stacks/network, stacks/data, stacks/edge]
    defaults:
      run:
        working-directory: ${{ matrix.stack }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: hashicorp/setup-terraform@v4
      # Sign in to your cloud here.
      - run: terraform init -input=false
      - run: terraform plan -input=false -lock=false -out=tfplan
      - uses: your-org/tftether@v1
        with:
          working-directory: ${{ matrix.stack }}

  # One name to require, whatever the matrix holds.
  gate:
    name: Terraform gate
    needs: plan
    # Without this, a failed plan skips this job, and a skipped job counts as passed.
    if: always()
    runs-on: ubuntu-latest
    permissions: {}
    steps:
      - name: Require every stack to have passed
        env:
          RESULT: ${{ needs.plan.result }}
        run: test "$RESULT" = success
