- reason: Each of these types also exists outside any location.
  names:
    Microsoft.Portal/locations/consoles: RegionalConsole
    Microsoft.Portal/locations/userSettings: RegionalUserSetting
