"""Reading random tables in the forms that GMs already have them."""
