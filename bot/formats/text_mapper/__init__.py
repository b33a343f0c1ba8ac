"""Maps in Text Mapper's format."""
