#!/usr/bin/env bash
# Type-checks the named groups of the typed crate, or every group. The compiler's memory grows with the number
# of types, so the groups go in batches of about LINES_PER_BATCH lines of the catalog.
set -euo pipefail
cd "$(dirname "$0")/../catalog"

limit=${LINES_PER_BATCH:-8000}
batch=()
lines=0

check_batch() {
    echo "Checking ${batch[*]}"
    "${CARGO:-cargo}" check --quiet -p azure-native-types --features "k8s-openapi/latest ${batch[*]}" \
        --config profile.dev.package.azure-native-types.incremental=false
    batch=()
    lines=0
}

files=(*.txt)
if (($# > 0)); then files=("${@/%/.txt}"); fi
for file in "${files[@]}"; do
    size=$(wc -l <"$file")
    if ((lines > 0 && lines + size > limit)); then check_batch; fi
    batch+=("${file%.txt}")
    lines=$((lines + size))
done
check_batch
echo "All ${#files[@]} groups compile."
