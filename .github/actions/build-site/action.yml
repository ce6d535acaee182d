name: Build the site
description: Writes out/site and out/sankaskepp.html

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: 22
    - uses: ./.github/actions/rust
      with:
        target: wasm32-unknown-unknown
    - shell: bash
      run: scripts/build-site
