#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image.
set -euo pipefail
cd "$(dirname "$0")"

NODE_VERSION=v26.15.1

if ! node -e 'process.exit(parseInt(process.versions.node) >= 26 ? 0 : 1)' 2>/dev/null; then
  apt-get update
  apt-get install -y --no-install-recommends ca-certificates curl libatomic1
  case "$(uname -m)" in aarch64) arch=arm64 ;; *) arch=x64 ;; esac
  archive="node-$NODE_VERSION-linux-$arch.tar.gz"
  curl -fsSLO "https://nodejs.org/dist/$NODE_VERSION/$archive"
  curl -fsSL "https://nodejs.org/dist/$NODE_VERSION/SHASUMS256.txt" | grep " $archive\$" | sha256sum --check
  mkdir -p node
  tar -xzf "$archive" -C node --strip-components=1
  rm "$archive"
  export PATH="$PWD/node/bin:$PATH"
fi

npm ci --omit=dev --ignore-scripts

# Fail now, while staff are watching, if the sandbox cannot run here. This also keeps the bytecode of the image's Node.
node dist/keep-bytecode.js dist/stubs --rubric rubric.yaml >/dev/null
