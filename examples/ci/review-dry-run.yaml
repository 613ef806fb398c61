# Add this to review-rbac.yaml to have the server verify changes. It needs Kubernetes 1.30.
# RBAC cannot tell a dry run from a write, so an admission policy refuses the account's real writes.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: { name: review-dry-run-only }
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - { apiGroups: ["*"], apiVersions: ["*"], resources: ["*/*"], operations: [CREATE, UPDATE, DELETE] }
  matchConditions:
    - { name: review-account, expression: 'request.userInfo.username == "system:serviceaccount:shop:review"' }
  validations:
    - { expression: request.dryRun, message: The review account may only make dry runs. }
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: { name: review-dry-run-only }
spec: { policyName: review-dry-run-only, validationActions: [Deny] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { name: review-dry-run, namespace: shop }
rules:
  - { apiGroups: [""], resources: [configmaps, services], verbs: [create, patch] }
  - { apiGroups: [apps], resources: [deployments], verbs: [create, patch] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: review-dry-run, namespace: shop }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: review-dry-run }
subjects: [{ kind: ServiceAccount, name: review, namespace: shop }]
