resources:
  - worker.yaml
configMapGenerator:
  - name: worker
    literals:
      - INTERVAL=5
