# What another team owns. Apply it first: kubectl apply -f platform.yaml
apiVersion: v1
kind: Namespace
metadata: { name: shared-objects }
---
apiVersion: v1
kind: ConfigMap
metadata: { name: gateway, namespace: shared-objects }
data: { timeout: 30s }
---
apiVersion: v1
kind: ConfigMap
metadata: { name: gateway-v1, namespace: shared-objects, labels: { retired: "true" } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: gateway, namespace: shared-objects }
spec:
  selector: { matchLabels: { app: gateway } }
  template:
    metadata: { labels: { app: gateway } }
    spec:
      containers: [{ name: gateway, image: "nginx:1.29" }]
