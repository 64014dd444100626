# Both take their folders from `args`, so that unchanged CRDs count and a duplicate is seen.
- id: fieldwise-validate
  name: fieldwise validate
  description: Finds what a Kubernetes cluster would refuse.
  entry: bin/fieldwise validate
  args: [.]
  language: script
  files: \.(ya?ml|json)$
  pass_filenames: false
- id: fieldwise-lint
  name: fieldwise lint
  description: Checks the topology tags of CRDs.
  entry: bin/fieldwise lint
  args: [crds]
  language: script
  files: \.(ya?ml|json)$
  pass_filenames: false
