"""The synthesis of every supplied sound."""
