name: Release

on:
  push:
    tags: ["v[0-9]*"]

# Each job has only what it needs. The one that runs the project's dependencies can write nothing.
permissions: {}

concurrency: release-${{ github.ref_name }}

defaults:
  run:
    shell: bash

env:
  TAG: ${{ github.ref_name }}
  GH_REPO: ${{ github.repository }}

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Check that the tag is the package's version
        run: |
          version=$(node -p 'require("./package.json").version')
          if [[ $TAG != "v$version" ]]; then
            echo "::error::The tag is $TAG, but package.json has version $version."
            exit 1
          fi
      - name: Name this repository in the package, as npm's provenance requires
        run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GH_REPO.git"
      - run: npm run build
      - run: npm test
      - name: Gather the files that were tested
        run: |
          mkdir release
          npm pack --ignore-scripts --pack-destination release
          cp dist/takeaway.js release
          tar --create --gzip --file release/takeaway-light.tar.gz --directory dist light
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: release
          overwrite: true

  github:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      # It is a draft until it is whole. A second run adds what is missing, and replaces no file that people may have.
      - name: Attach the files to a GitHub release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          flags=(--draft --verify-tag --generate-notes)
          if [[ $TAG == *-* ]]; then flags+=(--prerelease); fi
          gh release view "$TAG" &> /dev/null || gh release create "$TAG" "${flags[@]}"
          attached=$(gh release view "$TAG" --json assets --jq '.assets[] | select(.state == "uploaded") | .name')
          for file in *; do
            grep --quiet --line-regexp --fixed-strings "$file" <<< "$attached" || gh release upload "$TAG" "$file" --clobber
          done
          gh release edit "$TAG" --draft=false
      - name: Say that npm is left out
        if: vars.PUBLISH_TO_NPM != 'true'
        run: echo "::notice::Not published to npm, because the variable PUBLISH_TO_NPM is not true. See docs/contributing.md."

  npm:
    needs: github
    if: vars.PUBLISH_TO_NPM == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      # As a trusted publisher, the workflow needs no stored token, and npm adds the provenance by itself.
      id-token: write
    steps:
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Fetch the release's own tarball
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release download "$TAG" --pattern "*.tgz" --output package.tgz
      - name: Publish it to npm, unless it is there
        run: |
          name=$(tar --extract --to-stdout --file package.tgz package/package.json | node -p 'JSON.parse(fs.readFileSync(0)).name')
          published=$(npm view "$name@${TAG#v}" dist.shasum 2> /dev/null || true)
          if [[ -z $published ]]; then
            flags=()
            if [[ $TAG == *-* ]]; then flags+=(--tag next); fi
            npm publish ./package.tgz "${flags[@]}"
          elif sha1sum --check --status <<< "$published  package.tgz"; then
            echo "::notice::npm already has this tarball."
          else
            echo "::error::npm has another tarball as $name@${TAG#v}. Release a new version."
            exit 1
          fi
