apiVersion: batch/v1
kind: Job
metadata:
  name: "{{ .Release.Name }}-schema"
  annotations:
    helm.sh/hook: post-install,post-upgrade
    helm.sh/hook-delete-policy: hook-succeeded
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: psql
          image: "{{ .Values.image }}"
          command: [psql, -c, "create table if not exists orders (id serial primary key)"]
          envFrom:
            - secretRef: { name: "{{ .Release.Name }}" }
