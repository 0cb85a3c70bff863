# First: kubectl create secret generic orders-password --from-literal=password="$(openssl rand -base64 24)"
apiVersion: platform.example.org/v1alpha1
kind: PrivateDatabase
metadata:
  name: orders
  namespace: default
spec:
  location: westeurope
  serverName: orders-4821
  databaseName: orders
  passwordSecretRef: {name: orders-password, key: password}
  storageGB: 64
