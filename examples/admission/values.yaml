# The same options for either Helm chart: helm install karplint dist --values values.yaml
enforce: true
disregardIgnoreAnnotation: true
rules:
  unregistered-taint-in-nodepool: off
  ami-alias-latest: deny
excludedNamespaces: [kube-system, sandbox]
