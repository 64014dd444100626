formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: device-selectors
  about: The selectors of a claim must compile. A capacity is a quantity, which has no operator for order.
  steps:
  - op: create
    manager: a
    input:
      apiVersion: resource.k8s.io/v1
      kind: ResourceClaimTemplate
      metadata: {name: gpu}
      spec:
        spec:
          devices:
            requests:
            - name: large
              exactly:
                deviceClassName: gpu
                selectors:
                - cel: {expression: "device.capacity['gpu.example.com'].memory.isGreaterThan(quantity('8Gi'))"}
                - cel: {expression: "device.capacity['gpu.example.com'].memory > quantity('8Gi')"}
            - name: any
              firstAvailable:
              - {name: named, deviceClassName: gpu, selectors: [{cel: {expression: "device.name == 'gpu-0'"}}]}
    expect:
      error:
        code: 422
        message: |-
          ResourceClaimTemplate.resource.k8s.io "gpu" is invalid: [spec.spec.devices.requests[0].exactly.selectors[1].cel.expression: Invalid value: "device.capacity['gpu.example.com'].memory > quantity('8Gi')": compilation failed: ERROR: <input>:1:43: found no matching overload for '_>_' applied to '(kubernetes.Quantity, kubernetes.Quantity)'
           | device.capacity['gpu.example.com'].memory > quantity('8Gi')
           | ..........................................^, spec.spec.devices.requests[1].firstAvailable[0].selectors[0].cel.expression: Invalid value: "device.name == 'gpu-0'": compilation failed: ERROR: <input>:1:7: undefined field 'name'
           | device.name == 'gpu-0'
           | ......^]
        causes:
        - field: spec.spec.devices.requests[0].exactly.selectors[1].cel.expression
          reason: FieldValueInvalid
        - field: spec.spec.devices.requests[1].firstAvailable[0].selectors[0].cel.expression
          reason: FieldValueInvalid
