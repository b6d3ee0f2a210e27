"""The steps that build and serve the site. All knowledge of MkDocs is here."""
