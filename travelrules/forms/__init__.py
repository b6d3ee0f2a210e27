"""Declared inputs, and drafts of them as typed. Nothing here knows of boats."""
