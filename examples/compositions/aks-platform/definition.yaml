apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata:
  name: aksplatforms.platform.example.org
spec:
  scope: Namespaced
  group: platform.example.org
  names: {kind: AKSPlatform, plural: aksplatforms}
  versions:
    - name: v1alpha1
      served: true
      referenceable: true
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [location, clusterName, registryName, workload]
              properties:
                location:
                  description: The Azure region.
                  type: string
                  maxLength: 30
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: a platform cannot move}
                clusterName:
                  description: >-
                    The cluster's name and DNS prefix. It is short because AKS makes it part of the name of
                    the nodes' resource group.
                  type: string
                  maxLength: 20
                  pattern: ^[a-z][a-z0-9-]*[a-z0-9]$
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: a cluster cannot be renamed}
                registryName:
                  description: The container registry's name, unique in all of Azure.
                  type: string
                  maxLength: 50
                  pattern: ^[a-z0-9]{5,}$
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: a registry cannot be renamed}
                addressPrefix:
                  description: The range of the network, all of which goes to the nodes' subnet.
                  type: string
                  format: cidr
                  default: 10.224.0.0/22
                nodes:
                  description: The autoscaled pool that runs the workloads.
                  type: object
                  default: {minCount: 1, maxCount: 5}
                  properties:
                    vmSize: {type: string, default: Standard_D4s_v5}
                    minCount: {type: integer, minimum: 0, default: 1}
                    maxCount: {type: integer, minimum: 1, maximum: 1000, default: 5}
                  x-kubernetes-validations:
                    - {rule: self.minCount <= self.maxCount, message: minCount is above maxCount}
                workload:
                  description: The service account, in the new cluster, that may sign in as the workload identity.
                  type: object
                  required: [namespace, serviceAccount]
                  properties:
                    namespace: {type: string}
                    serviceAccount: {type: string}
