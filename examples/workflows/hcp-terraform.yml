# For a workspace that runs in HCP Terraform. The saved plan stays there, so the action reads the run's JSON, and takes
# the HCL from the checkout. docs/roll-out.md says which rules weaken without the saved plan.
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
      # Reading a run's JSON takes admin rights on the workspace.
      - uses: hashicorp/setup-terraform@v4
        with:
          cli_config_credentials_token: ${{ secrets.TF_API_TOKEN }}
          terraform_wrapper: false
      # This also downloads the modules, whose HCL the action needs.
      - run: terraform init -input=false
      # What this saves is only a bookmark of the run.
      - run: terraform plan -input=false -out=run.bookmark
      - run: terraform show -json run.bookmark > plan.json
      - uses: your-org/tftether@v1
        with:
          plan-json: plan.json
