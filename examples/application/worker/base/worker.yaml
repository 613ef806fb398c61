apiVersion: apps/v1
kind: Deployment
metadata:
  name: worker
spec:
  selector:
    matchLabels: { app: worker }
  template:
    metadata:
      labels: { app: worker }
    spec:
      containers:
        - name: worker
          image: postgres:17
          command: [sh, -c, "while sleep $INTERVAL; do psql -c 'select count(*) from orders'; done"]
          envFrom:
            - configMapRef: { name: worker }
            - secretRef: { name: database }
