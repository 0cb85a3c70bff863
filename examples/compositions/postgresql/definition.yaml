apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata:
  name: privatedatabases.platform.example.org
spec:
  scope: Namespaced
  group: platform.example.org
  names: {kind: PrivateDatabase, plural: privatedatabases}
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
              required: [location, serverName, databaseName, passwordSecretRef]
              properties:
                location:
                  description: The Azure region.
                  type: string
                  maxLength: 30
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: a server cannot move}
                serverName:
                  description: The server's name, unique in all of Azure.
                  type: string
                  minLength: 3
                  maxLength: 63
                  pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: a server cannot be renamed}
                databaseName:
                  type: string
                  maxLength: 63
                  pattern: ^[a-z][a-z0-9_]*$
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: a database cannot be renamed}
                passwordSecretRef:
                  description: The administrator's password, in a Secret of the composite's namespace.
                  type: object
                  required: [name, key]
                  properties:
                    name: {type: string}
                    key: {type: string}
                addressPrefix:
                  description: The range of the network, all of which is delegated to the server.
                  type: string
                  format: cidr
                  default: 10.225.0.0/24
                storageGB:
                  description: The disk's size. It grows by itself when nearly full, and never shrinks.
                  type: integer
                  enum: [32, 64, 128, 256, 512, 1024, 2048]
                  default: 32
                  x-kubernetes-validations:
                    - {rule: self >= oldSelf, message: storage cannot shrink}
