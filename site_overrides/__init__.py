"""Everything that turns the package into a site: the theme, the macros and the build."""
