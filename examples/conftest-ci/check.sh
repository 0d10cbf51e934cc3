#!/usr/bin/env bash
# A CI step that needs conftest and a copy of dist/conftest, and no Node.js.
set -euo pipefail
cd "$(dirname "$0")"

# --combine adds the rules that compare resources with each other.
conftest test --policy "${POLICY:-../../dist/conftest}" --combine "$@" manifests/
