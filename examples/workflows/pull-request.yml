# Checks the plan of every pull request.
name: Terraform

on: pull_request

permissions:
  contents: read # the checkout, and the base's files
  checks: write # the check run and its annotations
  pull-requests: write # the comment and the suggestions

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
      - uses: your-org/tftether@v1
        with:
          comment: true
          suggest: true
