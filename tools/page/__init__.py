"""Drives a browser for the report's page: for its tests, and for the manual's picture."""
