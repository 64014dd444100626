formatVersion: 1
scenarios:
- name: generation-and-name-prefix
  about: A negative generation is refused. Beside a name, the end of a prefix is overlooked.
  steps:
  - about: A negative generation.
    op: create
    manager: a
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: odd-metadata, generation: -1}
  - about: A capital that is seen.
    op: create
    manager: a
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: odd-metadata, generateName: Ab-}
  - about: A capital that is not.
    op: create
    manager: a
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: odd-metadata, generateName: A-}
