- type: Microsoft.DatabaseFleetManager/fleets/fleetspaces
  reason: By rule it would be FleetFleetspace.
  kind: Fleetspace
