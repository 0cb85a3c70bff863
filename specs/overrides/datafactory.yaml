- reason: The type is an abbreviation that few know.
  names:
    Microsoft.DataFactory/factories/adfcdcs: FactoryChangeDataCapture
