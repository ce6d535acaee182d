name: Install Rust
description: Makes the workflows' one version of Rust the default

inputs:
  target:
    description: What to compile for
    required: true

runs:
  using: composite
  steps:
    - shell: bash
      env:
        # Pinned, so that a new Rust cannot break a release. The site's sizes are measured with this one.
        VERSION: 1.96.0
        TARGET: ${{ inputs.target }}
      run: |
        rustup toolchain install "$VERSION" --profile minimal --target "$TARGET" --no-self-update
        rustup default "$VERSION"
