# A fleet that upgrades its members in two stages. aks.yaml has a member.
apiVersion: resources.azurenative.m.crossplane.io/v1beta1
kind: ResourceGroup
metadata:
  name: fleet
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    location: westeurope
---
apiVersion: containerservice.azurenative.m.crossplane.io/v1beta1
kind: Fleet
metadata:
  name: world
  annotations:
    uptest.upbound.io/update-parameter: '{"tags": {"environment": "staging"}}'
spec:
  forProvider:
    resourceGroupNameRef: {name: fleet}
    location: westeurope
---
apiVersion: containerservice.azurenative.m.crossplane.io/v1beta1
kind: FleetUpdateStrategy
metadata:
  name: canary-first
  annotations:
    uptest.upbound.io/update-parameter: >-
      {"strategy": {"stages": [{"name": "canary", "groups": [{"name": "first-wave"}],
      "afterStageWaitInSeconds": 7200}, {"name": "rest", "groups": [{"name": "second-wave"}]}]}}
spec:
  forProvider:
    fleetIdRef: {name: world}
    strategy:
      stages:
        - name: canary
          groups: [{name: first-wave}]
          afterStageWaitInSeconds: 3600
        - name: rest
          groups: [{name: second-wave}]
