- type: Microsoft.Resources/resourceGroups
  reason: Deleting a group deletes all that is in it.
  contents: resources
