name: Fieldwise
description: Previews what a pull request does to a Kubernetes cluster, and keeps one comment up to date.
inputs:
  args:
    description: The arguments of `fieldwise diff`, such as `--flux clusters/prod/apps.yaml --cluster`. Quotes group words.
    required: true
  name:
    description: Tells this comment from those of the pull request's other checks. Letters, digits, `.`, `_` and `-`.
    default: check
  working-directory:
    description: Where the command runs.
    default: .
  token:
    description: "A token with `pull-requests: write`. If it is empty, only the job's summary has the report."
    default: ${{ github.token }}
outputs:
  exit-code:
    description: 0 for no differences, 1 for some, 2 for a refusal or a failure, and 3 for conflicts. The step fails on 2 and 3.
    value: ${{ steps.check.outputs.exit-code }}
runs:
  using: composite
  steps:
  - id: check
    shell: bash
    working-directory: ${{ inputs.working-directory }}
    # Inputs travel as variables, so that no shell reads them as code.
    env:
      CHECK_ARGS: ${{ inputs.args }}
      CHECK_NAME: ${{ inputs.name }}
      CHECK_TOKEN: ${{ inputs.token }}
      PULL_REQUEST: ${{ github.event.pull_request.number }}
    run: '"$GITHUB_ACTION_PATH/tools/action"'
