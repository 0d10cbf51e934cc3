# The same options for any of the Helm charts: helm install karplint dist/bundle --values values.yaml
enforce: true
disregardIgnoreAnnotation: true
rules:
  unregistered-taint-in-nodepool: off
  ami-alias-latest: deny
excludedNamespaces: [kube-system, sandbox]
