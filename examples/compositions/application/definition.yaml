apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata:
  name: applications.platform.example.org
spec:
  scope: Namespaced
  group: platform.example.org
  names: {kind: Application, plural: applications}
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
              required: [location, azureName, image]
              properties:
                location:
                  description: The Azure region.
                  type: string
                  maxLength: 30
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: an application cannot move}
                azureName:
                  description: The name of the app, its vault and its server, unique in all of Azure.
                  type: string
                  minLength: 3
                  maxLength: 24
                  pattern: ^[a-z][a-z0-9]*(-[a-z0-9]+)*$
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: an application cannot be renamed}
                image:
                  description: A public image that listens on port 8080.
                  type: string
