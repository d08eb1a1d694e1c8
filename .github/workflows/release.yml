name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-22.04
            launcher: bin/hitbox-lab
          - os: windows-latest
            launcher: hitbox-lab-cli.exe
          - os: macos-latest
            launcher: hitbox-lab.app/Contents/MacOS/hitbox-lab
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: mvn -B -ntp -Pdist -DskipTests package
      - name: Try the launcher
        run: '"target/dist/hitbox-lab/${{ matrix.launcher }}" check "circle 0 0 5" "point 3 4" | grep touching'
      - name: Try the parser's native libraries
        run: '"target/dist/hitbox-lab/${{ matrix.launcher }}" review src/dist/games/coins.py | grep ^correct'
      - uses: actions/upload-artifact@v4
        with:
          name: hitbox-lab-${{ matrix.os }}
          path: target/dist/*.zip

  publish:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.zip --draft --repo "$GITHUB_REPOSITORY" --title "Hitbox Lab $GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
