apiVersion: platform.example.org/v1alpha1
kind: AKSPlatform
metadata:
  name: shop
  namespace: default
spec:
  location: westeurope
  clusterName: shop
  registryName: shopimages4821
  nodes: {maxCount: 10}
  workload: {namespace: shop, serviceAccount: checkout}
