"""Chances, worked out without sampling."""
