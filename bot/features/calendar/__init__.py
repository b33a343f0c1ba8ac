"""The calendar beyond its rules: pictures of months."""
