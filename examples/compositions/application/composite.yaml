apiVersion: platform.example.org/v1alpha1
kind: Application
metadata:
  name: shop
  namespace: default
spec:
  location: westeurope
  azureName: shop-4821
  image: registry.example.com/shop:1.0
