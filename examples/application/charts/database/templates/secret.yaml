apiVersion: v1
kind: Secret
metadata:
  name: "{{ .Release.Name }}"
stringData:
  PGHOST: "{{ .Release.Name }}"
  PGUSER: postgres
  PGDATABASE: "{{ .Values.database }}"
  PGPASSWORD: "{{ randAlphaNum 24 }}"
