"""Review: a list of finished hands, and stepping through one of them with an adviser."""
