"""Bonehead, Fair and Good, who estimate their chance of winning and bet by rules of thumb."""
