"""Pictures that replies carry."""
