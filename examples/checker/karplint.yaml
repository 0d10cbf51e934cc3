# yaml-language-server: $schema=../../build/karplint.schema.json
karpenterVersion: 1.10
kubernetesVersion: 1.33
rules:
  ami-alias-latest: error # this team tests each image before it rolls out
