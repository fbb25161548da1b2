# Publishes the bundled activities on GitHub Pages. To turn it on, choose "GitHub Actions" as the
# source under Settings > Pages, and run it from the Actions tab.
name: Page

on: workflow_dispatch

permissions:
  contents: read

concurrency: page

jobs:
  export:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: mvn -B -Dquick package
      - run: >
          mkdir site && host/dist/target/cabinet/bin/cabinet export -o site/index.html
          tetris snake sokoban shape-invasion dots-and-boxes rpssl pixel-art cmyk
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
    needs: export
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
