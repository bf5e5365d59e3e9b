"""Hand histories: files of poker hands, which the engine plays again."""
