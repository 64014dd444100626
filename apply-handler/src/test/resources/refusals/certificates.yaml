- [{apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, spec: {signerName: example.com/a, usages: [any], expirationSeconds: 600,
    request: &request LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHTE1EOENBUUF3RERFS01BZ0dBMVVFQXd3QllUQXFNQVVHQXl0bGNBTWhBT2dWZ2NWRTRxRXNNa2NOUVBrdgpXcWhVbEVKWTNwdXg3TnpLemcxaUFzUXlvQUF3QlFZREsyVndBMEVBVjJNMktrckNkbW9aQ0tad09GdnQ2YzRaCi9BQTMzd1BCUVEwWHRVT1F0T0lGTm55dy9hTzdFZlo5aDJSRUZ0THVDZDlTYXFMbmZ3cGN2ODRHVEZvd0FnPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==}},
   {spec: {usages: [other], signerName: a}}, {_status: true, status: {conditions: [{type: Approved, status: "True"}]}},
   {_status: true, status: {conditions: [{type: "", status: ""}]}}, {_status: true, status: {conditions: [{type: Failed, status: "False"}]}},
   {_status: true, status: {conditions: [{type: Mine, status: Maybe}]}}, {_status: true, status: {certificate: eA==}},
   {_status: true, status: {certificate: *request}}]
- {apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, spec: {signerName: example.com/a, usages: [any], request: eA==}}
- {apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, spec: {signerName: example.com/a, usages: [any],
   request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHTE1EOENBUUF3RERFS01BZ0dBMVVFQXd3QllUQXFNQVVHQXl0bGNBTWhBT2dWZ2NWRTRxRXNNa2NOUVBrdldxaFVsRUpZM3B1eDdOekt6ZzFpQXNReW9BQXdCUVlESzJWd0EwRUFWMk0yS2tyQ2Rtb1pDS1p3T0Z2dDZjNFovQUEzM3dQQlFRMFh0VU9RdE9JRk5ueXcvYU83RWZaOWgyUkVGdEx1Q2Q5U2FxTG5mZ3Bjdjg0R1RGb3dBZz09Ci0tLS0tRU5EIENFUlRJRklDQVRFIFJFUVVFU1QtLS0tLQo=}}
- {apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, spec: {}}
- {apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, spec: {signerName: example.com/a, request: *request, usages: [other, any, any], expirationSeconds: 599}}
- {apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, spec: {signerName: example.com, request: *request, usages: [any]}}
- {apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, spec: {signerName: example/a, request: *request, usages: [any]}}
- {apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, spec: {signerName: Example.com/a, request: *request, usages: [any]}}
- {apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, spec: {signerName: example.com/a_b, request: *request, usages: [any]}}
- {apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, spec: {signerName: kubernetes.io/legacy-unknown, request: *request, usages: [any]}}
- {apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, metadata: {name: "A:b"}, spec: {signerName: example.com/a.b, request: *request, usages: [any], username: x}}
