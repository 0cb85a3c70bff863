# Probes, limits and flags for the provider's pod under Crossplane, which sets none of them.
# Name it in the Provider: `spec.runtimeConfigRef: {name: provider-azure-native}`.
apiVersion: pkg.crossplane.io/v1beta1
kind: DeploymentRuntimeConfig
metadata:
  name: provider-azure-native
spec:
  deploymentTemplate:
    spec:
      selector: {}
      template:
        spec:
          containers:
            - name: package-runtime
              args: [--poll=10m]
              livenessProbe:
                httpGet: {path: /healthz, port: 8081}
              readinessProbe:
                httpGet: {path: /readyz, port: 8081}
              resources:
                requests: {cpu: 50m, memory: 128Mi}
                limits: {memory: 512Mi}
