name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - system: ubuntu-latest
            targets: aarch64-unknown-linux-gnu x86_64-pc-windows-gnu wasm32-unknown-unknown
            parts: ""
          - system: macos-latest
            targets: aarch64-apple-darwin x86_64-apple-darwin
            parts: aarch64-apple-darwin x86_64-apple-darwin
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update stable --no-self-update
      - run: rustup target add ${{ matrix.targets }}
      - run: packaging/build ${{ matrix.parts }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/packages/ruzzle-*
          if-no-files-found: error

  # The release is a draft, so that someone tries its files before they are public.
  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum ruzzle-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ruzzle-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
