# Publishing a release such as v1.2.3 moves the tag v1, which users' workflows refer to.
name: Release

on:
  release:
    types: [released]

permissions: {}

concurrency: release

jobs:
  verify:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - name: Check the tag against package.json
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - name: Check that dist/ matches the source
        run: npm run check -- dist

  move-tag:
    needs: verify
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - name: Move the major version's tag
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          major=${GITHUB_REF_NAME%%.*}
          refs=repos/$GITHUB_REPOSITORY/git/refs
          if gh api --silent "repos/$GITHUB_REPOSITORY/git/ref/tags/$major"; then
            gh api --silent --method PATCH "$refs/tags/$major" --raw-field "sha=$GITHUB_SHA" --field force=true
          else
            gh api --silent --method POST "$refs" --raw-field "ref=refs/tags/$major" --raw-field "sha=$GITHUB_SHA"
          fi
