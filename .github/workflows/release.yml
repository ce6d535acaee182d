# A pushed tag gets a draft release with all its files, for the owner to publish. It must be a draft,
# as no file can be added to a published release where releases are immutable.
#
# A run by hand is a rehearsal: it makes the same files, and keeps them as the artifact `release`.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  single-file:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/build-site
      - uses: actions/upload-artifact@v7
        with:
          name: part-single-file
          path: out/sankaskepp.html
          if-no-files-found: error
          overwrite: true

  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The program needs a glibc as new as the one that it is built with. This image has 2.31.
          - { name: linux-x86_64, runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu, image: "rust:1-bullseye" }
          - { name: macos-apple-silicon, runner: macos-26, target: aarch64-apple-darwin }
          - { name: macos-intel, runner: macos-26, target: x86_64-apple-darwin }
          - { name: windows-x86_64, runner: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.image }}
    env:
      NAME: sankaskepp-${{ matrix.name }}
      TARGET: ${{ matrix.target }}
      # A host's Windows may lack the Visual C++ runtime. The stack is as deep as on Linux and macOS.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static -C link-arg=-STACK:8388608
      # Without this, the C in SQLite and mimalloc is compiled for the runner's own macOS.
      MACOSX_DEPLOYMENT_TARGET: "11.0"
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/rust
        with:
          target: ${{ matrix.target }}
      - name: Build
        run: cargo build --locked --release --bin sankaskepp --target "$TARGET"
      # The runner has Apple silicon.
      - name: Build the standard kit with it
        if: matrix.name != 'macos-intel'
        run: |
          mkdir trial
          cd trial
          "../target/$TARGET/release/sankaskepp" build
          test -s out/kit-sv.pdf
      # A bare download would lose its permission to run.
      - name: Pack
        run: |
          mkdir dist "$NAME"
          cp LICENSE-APACHE LICENSE-MIT NOTICE "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then
            cp "target/$TARGET/release/sankaskepp.exe" "$NAME"
            7z a "dist/$NAME.zip" "$NAME"
          else
            cp "target/$TARGET/release/sankaskepp" "$NAME"
            tar -czf "dist/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: part-${{ matrix.name }}
          path: dist/*
          if-no-files-found: error
          overwrite: true

  # The only job that may write, and it compiles nothing. It takes what there is, even if a build has failed.
  draft:
    needs: [single-file, program]
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          pattern: part-*
          path: dist
          merge-multiple: true
      - name: Add the PDFs and the checksums, and write the notes
        run: |
          mkdir -p dist
          cp out/ready/*.pdf dist
          sums=$(cd dist && sha256sum -- *)
          echo "$sums" >dist/SHA256SUMS
          # Once there is a site, the README's link to it comes first.
          sed -n 's/^\(\*\*.*\) <!-- site -->$/\1\n/p' README.md | cat - .github/release-notes.md >notes.md
          cat notes.md >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: dist/*
          overwrite: true
      - name: Put them in a draft
        if: github.event_name == 'push'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
          HAS_FAILED: ${{ contains(needs.*.result, 'failure') }}
        run: |
          title="sankaskepp $TAG"
          [[ $HAS_FAILED == false ]] || title+=" (files are missing)"
          is_draft=$(gh release list --json tagName,isDraft --jq '.[] | select(.tagName == env.TAG) | .isDraft')
          case $is_draft in
            "")
              gh release create "$TAG" --draft --verify-tag --title "$title" --notes-file notes.md dist/*
              ;;
            true)
              # The notes stay, as the owner may have edited them. The files may be from another commit.
              gh release edit "$TAG" --title "$title"
              gh release view "$TAG" --json assets --jq '.assets[].name' | while read -r file; do
                gh release delete-asset "$TAG" "$file" --yes
              done
              gh release upload "$TAG" dist/*
              ;;
            *)
              echo "::error::$TAG is published already, and is left as it is. Push a new tag, and publish its draft."
              exit 1
              ;;
          esac
