# Version v1, with no eventTime
- {apiVersion: v1, kind: Event, metadata: {name: "A:b"}, involvedObject: {namespace: default}, type: x, count: -1}
- {apiVersion: v1, kind: Event, involvedObject: {namespace: other}}
- {apiVersion: v1, kind: Event, involvedObject: {namespace: default}, series: {count: 1}}
# Version v1, with one
- [{apiVersion: v1, kind: Event, involvedObject: {namespace: other}, eventTime: "2025-01-01T00:00:00.000000Z", reportingComponent: a, reportingInstance: a, action: a, reason: a},
   {reportingComponent: ""}, {reportingComponent: a b}, {reportingInstance: ""}, {action: ""}, {reason: ""}, {reason: b, message: b},
   {reason: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}]
# events.k8s.io
- {apiVersion: events.k8s.io/v1, kind: Event, regarding: {namespace: default}, type: Normal}
- {apiVersion: events.k8s.io/v1, kind: Event, regarding: {namespace: default}, eventTime: "2025-01-01T00:00:00.000000Z", type: Normal}
- {apiVersion: events.k8s.io/v1, kind: Event, regarding: {namespace: default}, eventTime: "2025-01-01T00:00:00.000000Z", type: Other, metadata: {name: A},
   reportingController: a, reportingInstance: a, action: a, reason: a, series: {count: 1}, deprecatedCount: 1, deprecatedSource: {host: a},
   deprecatedFirstTimestamp: "2025-01-01T00:00:00Z", deprecatedLastTimestamp: "2025-01-01T00:00:00Z"}
- [{apiVersion: events.k8s.io/v1, kind: Event, regarding: {namespace: default}, eventTime: "2025-01-01T00:00:00.000000Z", type: Normal,
    reportingController: a, reportingInstance: a, action: a, reason: a},
   {series: {count: 2, lastObservedTime: "2025-01-01T00:00:00.000000Z"}}, {series: {count: 1}}, {note: b}, {reason: b}, {action: b}, {type: Warning},
   {regarding: {name: b}}, {related: {name: b}}, {reportingController: b}, {reportingInstance: b}, {eventTime: "2025-01-01T00:00:00.000001Z"},
   {deprecatedCount: 1}, {deprecatedSource: {host: a}}, {deprecatedFirstTimestamp: "2025-01-01T00:00:00Z"}, {deprecatedLastTimestamp: "2025-01-01T00:00:00Z"},
   {metadata: {finalizers: [bare]}}]
