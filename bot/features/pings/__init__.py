"""Telling those whom play is waiting on."""
