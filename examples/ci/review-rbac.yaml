# The least that a review job needs. List the kinds that your stack manages, and bind each role in each of its namespaces.
apiVersion: v1
kind: ServiceAccount
metadata: { name: review, namespace: shop }
---
# Enough for diffs and drift. With this role alone, every change is reported as unverified.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { name: review-read, namespace: shop }
rules:
  - { apiGroups: [""], resources: [configmaps, services], verbs: [get] }
  - { apiGroups: [apps], resources: [deployments], verbs: [get] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: review-read, namespace: shop }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: review-read }
subjects: [{ kind: ServiceAccount, name: review, namespace: shop }]
