- type: Microsoft.VirtualMachineImages/imageTemplates
  reason: Azure works out a checksum that was left empty.
  under: customize[*]
  rules:
    - {path: sha256Checksum, compare: Ignore, when: {path: sha256Checksum, equals: ""}}
