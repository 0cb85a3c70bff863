- type: Microsoft.MarketplaceOrdering/offerTypes/publishers/offers/plans/agreements
  reason: In the recorded round trip, each read of the terms has its own time and signature.
  rules:
    - {path: retrieveDatetime, compare: Ignore}
    - {path: signature, compare: Ignore}
