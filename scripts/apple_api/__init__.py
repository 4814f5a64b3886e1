"""Holds the table of Apple's API to the built modules and their tests."""
