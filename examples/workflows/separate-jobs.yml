# Plans in one job and checks in another, which needs neither Terraform nor cloud credentials.
#
# The artifact holds secrets: a plan has every sensitive value and the whole state in the clear, and whoever can read
# the repository can download it. Do not use this in a public repository.
name: Terraform

on: pull_request

permissions:
  contents: read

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
      - uses: actions/upload-artifact@v7
        with:
          name: plan
          path: tfplan
          retention-days: 1

  check:
    needs: plan
    # A skipped job counts as passed, so run after a failed plan too, and fail for want of the artifact.
    if: always()
    runs-on: ubuntu-latest
    permissions:
      contents: read
      checks: write
      pull-requests: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          name: plan
      - uses: your-org/tftether@v1
        with:
          read: direct
