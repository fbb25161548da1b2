name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        java: [17, 25]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      # Ubuntu forbids the user namespaces that bubblewrap needs.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  # A test that cannot run on one of these says why, in an @EnabledOnOs, a @DisabledOnOs or an assumption.
  verify-elsewhere:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: mvn -B --fail-at-end verify

  # Cabinet with its own Java, so that a player needs no JDK.
  image:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: ubuntu-latest, name: linux-x64, launcher: cabinet}
          - {os: windows-latest, name: windows-x64, launcher: cabinet.cmd}
          - {os: macos-latest, name: macos-arm64, launcher: cabinet}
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
      - run: mvn -B -Pjlink -Dmaven.test.skip package
      - name: Check that a copy runs a game, and compiles one, on its own Java
        run: |
          cp -R host/dist/target/cabinet-image "$RUNNER_TEMP/image"
          cd "$RUNNER_TEMP/image"
          bin/${{ matrix.launcher }} doctor | grep 'Java .*runtime'
          echo drop | bin/${{ matrix.launcher }} run tetris | grep '"activity":"tetris"'
          bin/${{ matrix.launcher }} test examples/whack/Whack.java examples/whack/tests
      # An artifact is a zip that forgets which files are executable. That matters only on Unix.
      - if: runner.os != 'Windows'
        run: tar -czf cabinet-${{ matrix.name }}.tar.gz -C host/dist/target cabinet-image
      - uses: actions/upload-artifact@v4
        with:
          name: cabinet-${{ matrix.name }}
          path: ${{ runner.os == 'Windows' && 'host/dist/target/cabinet-image' || 'cabinet-*.tar.gz' }}
          if-no-files-found: error
          retention-days: 14
