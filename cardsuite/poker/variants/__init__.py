"""The poker games as the picker knows them."""
