apiVersion: apps/v1
kind: Deployment
metadata:
  name: "{{ .Release.Name }}"
spec:
  selector:
    matchLabels: { app: "{{ .Release.Name }}" }
  template:
    metadata:
      labels: { app: "{{ .Release.Name }}" }
    spec:
      containers:
        - name: postgres
          image: "{{ .Values.image }}"
          env:
            - { name: POSTGRES_DB, value: "{{ .Values.database }}" }
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef: { name: "{{ .Release.Name }}", key: PGPASSWORD }
          readinessProbe:
            tcpSocket: { port: 5432 }
---
apiVersion: v1
kind: Service
metadata:
  name: "{{ .Release.Name }}"
spec:
  selector: { app: "{{ .Release.Name }}" }
  ports:
    - port: 5432
