# The same options for the Helm chart, with any engine: helm install karplint dist --values values.yaml
enforce: true
disregardIgnoreAnnotation: true
rules:
  unregistered-taint-in-nodepool: off
  ami-alias-latest: deny
excludedNamespaces: [kube-system, sandbox]
