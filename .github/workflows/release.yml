# Tests a tagged commit, builds a static provider for each architecture, and pushes one package of both.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - name: The tag is the crate's version, and has its notes
        run: |
          test "$GITHUB_REF_NAME" = "v$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[0].version')"
          grep -qxF "## ${GITHUB_REF_NAME#v}" CHANGELOG.md
      - uses: mamba-org/setup-micromamba@v2
      - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends promtool
      - run: .ci/run

  binary:
    strategy:
      matrix:
        include:
          - {architecture: amd64, runner: ubuntu-24.04}
          - {architecture: arm64, runner: ubuntu-24.04-arm}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Build a static provider
        env:
          NAME: provider-azure-native-${{ matrix.architecture }}
        run: |
          cargo --locked xpkg build --no-descriptions --out target/trial 'resourcegroups.*'
          cp target/static/provider-azure-native "$NAME"
          file "$NAME" | grep -E 'static(ally|-pie) linked'
          "./$NAME" explain ResourceGroup --example
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.architecture }}
          path: provider-azure-native-${{ matrix.architecture }}

  publish:
    needs: [check, binary]
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: write
      packages: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {path: dist, merge-multiple: true}
      - name: Run the amd64 provider from its image
        run: |
          chmod +x dist/*
          AZURE_NATIVE_PROVIDER="$PWD/dist/provider-azure-native-amd64" cargo test --locked --test e2e package::running
      - name: Build the package
        run: |
          cargo --locked codegen sync
          cargo --locked xpkg build --out target/package \
            --binary dist/provider-azure-native-amd64 --binary dist/provider-azure-native-arm64
      - name: Push it, and make the release
        env:
          GH_TOKEN: ${{ github.token }}
          REPOSITORY: ${{ vars.PACKAGE_REPOSITORY }}
          REGISTRY_USER: ${{ secrets.REGISTRY_USER || github.actor }}
          REGISTRY_PASSWORD: ${{ secrets.REGISTRY_PASSWORD || github.token }}
        run: |
          : "${REPOSITORY:?set the variable PACKAGE_REPOSITORY, as docs/releasing.md says}"
          docker login "${REPOSITORY%%/*}" --username "$REGISTRY_USER" --password-stdin <<<"$REGISTRY_PASSWORD"
          package=$(cargo --locked xpkg push target/package "$REPOSITORY:$GITHUB_REF_NAME")
          (cd dist && sha256sum -- provider-* >SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" dist/* --verify-tag \
            --notes "The package is $package. Read CHANGELOG.md before you upgrade."
