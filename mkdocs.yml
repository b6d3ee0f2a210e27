site_name: Travel Rules
site_description: Sea and river travel for Exalted. How fast are we going, when do we arrive, and do they catch us?
# Only the 404 page, link previews and the sitemap use it: every other address is relative.
site_url: !ENV [SITE_URL, ""]
copyright: Unofficial fan material, after rules by JPCardier. Exalted belongs to its publishers.

theme:
  name: material
  custom_dir: site_overrides/theme
  font: false
  favicon: assets/icon.svg
  icon:
    logo: material/compass-rose
  # navigation.instant would restore old inputs, and ignore links that change only the query.
  features: [navigation.sections]
  # partials/javascripts/colour-scheme.js chooses between light and dark.
  palette: { scheme: default, primary: custom, accent: custom }

extra:
  generator: false
  tabs:
    - { name: Trip, page: "", icon: map-marker-path }
    - { name: Play, page: calculators/play/, icon: dice-d10-outline }
    - { name: Chase, page: calculators/chase/, icon: sail-boat }
    - { name: Speed, page: calculators/sail/, icon: speedometer }
    - { name: Rules, page: rules/original/, icon: book-open-blank-variant-outline }

# These are included in the page, not published as files.
exclude_docs: |
  /partials/

plugins:
  # It only writes the index, which site_overrides/scripts/search/ reads.
  - search
  - macros:
      module_name: site_overrides/steps/macros
      on_undefined: strict
      on_error_fail: true

markdown_extensions:
  - attr_list
  - md_in_html
  - toc: { permalink: "#", permalink_title: Link to this section, toc_depth: 3 }

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

nav:
  - How long will it take?: index.md
  - Calculators:
      - Map: calculators/map.md
      - Voyage planner: calculators/voyage.md
      - Voyage under way: calculators/play.md
      - Ship's log: calculators/log.md
      - Chase: calculators/chase.md
      - Sailing speed: calculators/sail.md
      - Galley speed: calculators/galley.md
      - River speed: calculators/river.md
  - Rules:
      - The original rules: rules/original.md
      - Sailing: rules/sailing.md
      - Galleys: rules/galleys.md
      - Daily distances: rules/daily-distances.md
      - Rivers: rules/rivers.md
      - Voyages: rules/voyages.md
      - Foul winds and storms: rules/storms.md
      - Vessels and paces: rules/vessels.md
      - Ports: rules/ports.md
      - Events: rules/events.md
      - Events inland: rules/inland.md
      - Events by region: rules/regions.md
      - Great rolls and follow-ups: rules/threads.md
      - Chases: rules/chases.md
      - Dice primer: rules/dice.md
      - Rulings and errata: rules/rulings.md
  - Your table:
      - Storyteller's screen: table/screen.md
      - House rules: table/house-rules.md
      - Your own maps: table/maps.md
      - Saved things: table/saved.md
      - Offline use: table/offline.md
  - Manual:
      - Inputs and limits: manual/inputs.md
      - Command line: manual/command-line.md
      - Python: manual/python.md
      - Files, links and storage: manual/formats.md
      - Fork and publish: manual/fork.md
      - Architecture: manual/architecture.md
      - Speed and accuracy: manual/speed.md
      - Changelog: manual/changelog.md
  - Credits: credits.md
