apiVersion: template.openshift.io/v1
kind: Template
metadata:
  name: greeter
message: "`oc get route ${NAME}` shows the address. The password is ${PASSWORD}."
labels:
  app: ${NAME}
parameters:
  - name: NAME
    value: greeter
  - name: IMAGE
    value: nginxinc/nginx-unprivileged:1.27
  - name: REPLICAS
    value: "1"
  - name: PASSWORD
    generate: expression
    from: "[a-zA-Z0-9]{24}"
objects:
  - apiVersion: v1
    kind: Secret
    metadata:
      name: ${NAME}
    stringData:
      PASSWORD: ${PASSWORD}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: ${NAME}
    spec:
      replicas: ${{REPLICAS}}
      selector:
        matchLabels:
          app: ${NAME}
      template:
        metadata:
          labels:
            app: ${NAME}
        spec:
          containers:
            - name: web
              image: ${IMAGE}
              envFrom:
                - secretRef:
                    name: ${NAME}
  - apiVersion: v1
    kind: Service
    metadata:
      name: ${NAME}
    spec:
      selector:
        app: ${NAME}
      ports:
        - name: http
          port: 8080
  - apiVersion: route.openshift.io/v1
    kind: Route
    metadata:
      name: ${NAME}
    spec:
      to:
        kind: Service
        name: ${NAME}
