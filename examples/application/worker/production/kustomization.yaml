resources:
  - ../base
# The ConfigMap's name holds a hash, so a new value rolls the worker, and the old ConfigMap is pruned after that.
configMapGenerator:
  - name: worker
    behavior: merge
    literals:
      - INTERVAL=60
