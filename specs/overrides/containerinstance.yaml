- type: Microsoft.ContainerInstance/containerGroups
  reason: >-
    A read has neither a registry's password (the Azure CLI's test_container_create_with_acr) nor a share's key. Terraform's
    provider found that a PUT fails without the key, and does not change tags.
  behaviour:
    lostIfOmitted:
      - path: imageRegistryCredentials[*].password
        when: {path: "imageRegistryCredentials[*].username", is: ["*"]}
        unless:
          - {path: "imageRegistryCredentials[*].identity", is: ["*"]}
          - {path: "imageRegistryCredentials[*].passwordReference", is: ["*"]}
      - path: volumes[*].azureFile.storageAccountKey
        unless:
          - {path: "volumes[*].azureFile.storageAccountKeyReference", is: ["*"]}
          - {path: "volumes[*].azureFile.userAssignedIdentityClientId", is: ["*"]}
    patched: [tags]
