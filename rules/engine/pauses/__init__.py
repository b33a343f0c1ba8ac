"""Play that waits for someone's choice or roll."""
