"""Maintenance of the mapping tables: see docs/maintaining-tables.md."""
