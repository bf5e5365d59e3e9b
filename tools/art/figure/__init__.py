"""The parts from which the court figures are put together."""
